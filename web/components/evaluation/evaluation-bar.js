/** @import { Side } from "../../api/malpan.js" */
import { html, nothing } from "lit-html";
import { t } from "../../services/i18n/catalogue.js";
import "./style.css";

/**
 * It goes beside the board, in a table's `board` part.
 *
 * @param {number | null} chance White's Win%.
 * @param {Side} bottom
 */
export function evaluationBar(chance, bottom) {
  if (chance === null) return nothing;
  // A meter element cannot be stood on end in every browser.
  return html`<div
    id="evaluation"
    class="evaluation"
    role="meter"
    aria-label=${t("winChance")}
    aria-valuenow=${Math.round(chance)}
    data-bottom=${bottom}
    .style=${`--white: ${chance}%`}
  ></div>`;
}
