/** @import { Step } from "../../services/games/position.js" */
import { html } from "lit-html";
import { t } from "../../services/i18n/catalogue.js";
import { icon } from "../../ui/icons.js";
import { isForAField, isModified } from "../../ui/keys.js";
import "../actions/style.css";
import "./style.css";

/** @type {Partial<Record<string, Step>>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};

/**
 * @param {KeyboardEvent} event
 * @param {(step: Step) => void} browse
 */
export function browseByKey(event, browse) {
  const step = KEYS[event.key];
  if (!step || isForAField(event) || isModified(event) || event.defaultPrevented) return;
  event.preventDefault();
  browse(step);
}

/**
 * The buttons stay enabled, so that they keep the focus at either end.
 *
 * @param {{ atStart: boolean, atEnd: boolean, onBrowse: (step: Step) => void }} place
 * @param {unknown} [more] Other buttons for the same row.
 */
export function browseBar({ atStart, atEnd, onBrowse }, more) {
  const buttons = /** @type {const} */ (["first", "previous", "next", "last"]).map(
    (step, index) =>
      html`<button
        type="button"
        id=${step}
        class="action"
        title=${t(step)}
        aria-label=${t(step)}
        aria-disabled=${index < 2 ? atStart : atEnd}
        data-repeats
        @click=${() => onBrowse(step)}
      >${icon(step === "next" ? "forward" : step)}</button>`,
  );
  return html`<div id="browse" class="browse" role="toolbar" aria-label=${t("browse")}>
    ${buttons}${more}
  </div>`;
}
