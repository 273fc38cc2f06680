/** @import { Opponent } from "../../services/games/opponent.js" */
/** @import { LibraryController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { addressOf } from "../../services/base/address.js";
import { opponentName, wordFor } from "../../services/games/opponent.js";
import { openDialog } from "../../ui/dialog.js";
import { FORTUNES } from "./tally.js";
import { t } from "./words.js";

/** @param {{ opponent: Opponent, counts: number[] }} row */
const opponentRow = ({ opponent, counts }) =>
  html`<tr>
    <th scope="row">${opponentName(opponent)}</th>
    ${counts.map((count, place) => html`<td data-fortune=${count > 0 ? FORTUNES[place] : nothing}>${count}</td>`)}
    <td><a class="chip" href=${addressOf("play", { new: true, vs: wordFor(opponent) })} aria-label=${t("playAgainst", { name: opponentName(opponent) })}>${t("play")}</a></td>
  </tr>`;

/** @param {LibraryController} controller */
export async function showTally(controller) {
  if (!(await controller.tally.open())) return;
  openDialog(() => {
    const { figures } = controller.tally;
    if (!figures) return null;
    const { rows, leftOut } = figures;
    const headings = [t("opponent"), ...FORTUNES.map((fortune) => t(`${fortune}Games`))];
    const table = html`<table class="library-tally">
      <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}<td></td></tr></thead>
      <tbody>${rows.map(opponentRow)}</tbody>
    </table>`;
    const note =
      leftOut > 0 ? html`<small>${t("notCounted", { count: leftOut })}</small>` : nothing;
    return {
      title: t("yourRecord"),
      text: rows.length > 0 ? undefined : t("noRecord"),
      content: [rows.length > 0 ? table : nothing, note],
      buttons:
        rows.length > 0
          ? nothing
          : html`<a class="primary" href=${addressOf("play", { new: true })}>${t("playGame")}</a>`,
    };
  }).then(() => controller.tally.close());
}
