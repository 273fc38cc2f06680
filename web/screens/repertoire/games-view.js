/** @import { RepertoireController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { addressOf } from "../../services/base/address.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { describeDeparture, remedyFor } from "../../services/repertoire/departures.js";
import { titleOf } from "../../services/storage/titles.js";
import { isCompact } from "../../ui/media.js";
import { t } from "./words.js";

/** @type {(screen: RepertoireController, row: NonNullable<RepertoireController["games"]["rows"]>[number]) => unknown} */
function rowView(screen, { entry, departure }) {
  const facts = [titleOf(entry), entry.date, entry.result !== "*" && RESULT_SIGNS[entry.result]];
  const link = html`<a class="why" href=${addressOf("analysis", { id: entry.id, ply: departure?.moves.length })}>${facts.filter(Boolean).join(" · ")}</a>`;
  if (!departure) return html`<li class="game">${link}</li>`;
  const { kind, moves, next } = departure;
  const remedy = remedyFor(screen.side, departure);
  const words = describeDeparture(departure);
  const name = `${remedy?.label}: ${words}`;
  const action =
    kind === "player"
      ? html`<a class="chip" aria-label=${name} href=${remedy?.address}>${remedy?.label}</a>`
      : html`<button type="button" class="chip" aria-label=${name} @click=${() => screen.answer(moves, next ?? undefined)}>${remedy?.label}</button>`;
  const shown = kind === "player" ? moves.slice(0, -1) : moves;
  return html`<li class="game with-action" data-kind=${kind}>
    <div>
      <button type="button" class="row" @click=${() => screen.goTo(shown, isCompact() ? "moves" : "games")}>${words}</button>
      ${link}
    </div>
    ${remedy ? action : nothing}
  </li>`;
}

/** @param {RepertoireController} screen */
export function gamesView(screen) {
  const { games, side } = screen;
  if (!games.rows) return nothing;
  if (games.rows.length === 0) {
    return html`<p class="note">${t("noGames", { side })}</p>
      <p class="note"><a class="chip" href=${addressOf("library")}>${t("myGames")}</a></p>`;
  }
  const count = games.total - games.rows.length;
  const more = html`<p class="note"><button type="button" class="chip" @click=${() => games.showMore()}>${t("olderGames", { count })}</button></p>`;
  return html`<ul id="departures">${games.rows.map((row) => rowView(screen, row))}</ul>
    ${count > 0 ? more : nothing}`;
}
