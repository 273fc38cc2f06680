/** @import { Entry } from "../../services/storage/record.js" */
/** @import { RepertoireController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { addressOf } from "../../services/base/address.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { describeDeparture, remedyFor } from "../../services/repertoire/departures.js";
import { titleOf } from "../../services/storage/titles.js";
import { isCompact } from "../../ui/media.js";
import { t } from "./words.js";

/** @type {(entry: Entry, ply?: number) => unknown} */
function gameLink(entry, ply) {
  const facts = [titleOf(entry), entry.date, entry.result !== "*" && RESULT_SIGNS[entry.result]];
  return html`<a class="why" href=${addressOf("analysis", { id: entry.id, ply })}>${facts.filter(Boolean).join(" · ")}</a>`;
}

/** @type {(screen: RepertoireController, group: RepertoireController["games"]["groups"][number]) => unknown} */
function rowView(screen, { entries, departure, line }) {
  const links = entries.map((entry) => gameLink(entry, departure?.moves.length));
  const link =
    links.length > 1
      ? html`<details><summary class="why">${t("inGames", { count: links.length })}</summary>${links}</details>`
      : links;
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
      <button type="button" class="row" @click=${() => screen.goTo(shown, isCompact() ? "moves" : "games")}>${line ? html`<b class="line">${line}</b> ` : nothing}<span>${words}</span></button>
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
  return html`<ul id="departures">${games.groups.map((group) => rowView(screen, group))}</ul>
    ${count > 0 ? more : nothing}`;
}
