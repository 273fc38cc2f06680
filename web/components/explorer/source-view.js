// The choice of whose games are counted.

/** @import { Source } from "../../services/explorer/sources.js" */
/** @import { ExplorerController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { readSide } from "../../services/base/sides.js";
import { readSource, writeSource } from "../../services/explorer/sources.js";
import { t } from "../../services/explorer/words.js";
import { options } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";

const PLAIN_KINDS = /** @type {const} */ (["book", "mine", "all", "player"]);

/** @type {(kind: Source["kind"], name?: string) => string} */
const choiceOf = (kind, name = "") =>
  writeSource({ kind, side: "", name: kind === "collection" ? name : "" });

/**
 * @param {ExplorerController} explorer
 * @param {Source} source
 */
function kindSelect(explorer, { kind, name }) {
  const current = choiceOf(kind, name);
  const plain = PLAIN_KINDS.map((each) => [choiceOf(each), t("sourceKind", { kind: each })]);
  // One that has lost its last game must still show why there is nothing.
  const names = new Set([
    ...explorer.choices.collections,
    ...(kind === "collection" ? [name] : []),
  ]);
  const collections = [...names].map((each) => [choiceOf("collection", each), each]);
  /** @param {Event} event */
  const choose = (event) => {
    const chosen = readSource(fieldValue(event));
    if (chosen) explorer.choose({ kind: chosen.kind, name: chosen.name });
  };
  return html`<select id="explorer-source" aria-label=${t("source")} @change=${choose}>
    ${options(plain, current)}
    ${names.size > 0 ? html`<optgroup label=${t("collections")}>${options(collections, current)}</optgroup>` : nothing}
  </select>`;
}

/** @param {ExplorerController} explorer */
function bandSelect(explorer) {
  const { bands, band } = explorer;
  if (bands.length === 0) return nothing;
  const choices = bands.map((from, place) => {
    const above = bands[place + 1];
    if (place === 0) return [`${from}`, t("bandUnder", { rating: above })];
    return [`${from}`, above ? `${from}–${above - 1}` : t("bandFrom", { rating: from })];
  });
  const choose = (/** @type {Event} */ event) => explorer.chooseBand(Number(fieldValue(event)));
  return html`<select id="explorer-band" aria-label=${t("band")} @change=${choose}>${options(choices, `${band}`)}</select>`;
}

/**
 * @param {ExplorerController} explorer
 * @param {Source} source
 */
function sideSelect(explorer, source) {
  const choices = ["white", "black", ""].map((side) => [side, t("asSide", { side })]);
  /** @param {Event} event */
  const choose = (event) => explorer.choose({ side: readSide(fieldValue(event)) ?? "" });
  return html`<select id="explorer-side" aria-label=${t("colour")} @change=${choose}>${options(choices, source.side)}</select>`;
}

/**
 * @param {ExplorerController} explorer
 * @param {Source} source
 */
export function sourceView(explorer, source) {
  const { kind, name } = source;
  const type = (/** @type {Event} */ event) => explorer.choose({ name: fieldValue(event) });
  const player = html`<input id="explorer-player" type="search" maxlength="120" autocomplete="off" aria-label=${t("playerName")} placeholder=${t("name")} .value=${live(name)} @input=${type}>`;
  return html`<div class="explorer-source">
    ${kindSelect(explorer, source)} ${kind === "book" ? bandSelect(explorer) : nothing}
    ${kind === "mine" || kind === "player" ? sideSelect(explorer, source) : nothing}
    ${kind === "player" ? player : nothing}
  </div>`;
}

/**
 * @param {ExplorerController} explorer
 * @param {{ name: string, count: number }[]} players
 */
export function suggestionsView(explorer, players) {
  if (players.length === 0) return html`<p class="explorer-note">${t("noSuchPlayer")}</p>`;
  const chips = players.map(({ name, count }) => {
    const choose = () => {
      explorer.choose({ name });
      document.getElementById("explorer-side")?.focus();
    };
    return html`<button type="button" class="chip" @click=${choose}>${t("playerGames", { name, count })}</button>`;
  });
  return html`<div class="chips" role="group" aria-label=${t("suggestions")}>${chips}</div>`;
}
