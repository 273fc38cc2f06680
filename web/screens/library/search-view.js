/** @import { LibraryController } from "./controller.js" */
/** @import { Query } from "./query.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { readSource } from "../../services/explorer/sources.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { options } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { nameOfChoice } from "./collection-choices.js";
import { CHOICES } from "./query.js";
import { t } from "./words.js";

const FUNNEL = "M4 6h16M7 12h10M10 18h4";

/** @param {LibraryController} controller Whose games the explorer has sent here. */
function sourceChip(controller) {
  const source = readSource(controller.list.query.source);
  if (!source || source.kind === "all") return nothing;
  const words = t("sourceFilter", source);
  return html`<button type="button" id="source-filter" class="chip" aria-label=${t("removeFilter", { filter: words })} @click=${() => controller.search({ source: "" })}>${words}${icon("close")}</button>`;
}

/** @param {LibraryController} controller */
function positionNote({ list: { position, fault } }) {
  const { isWaiting, progress } = position;
  const share = progress ? progress.done / progress.total : nothing;
  return html`${fault ? html`<p id="position-fault" role="alert">${fault}</p>` : nothing}
    ${isWaiting ? html`<progress id="position-progress" aria-label=${t("lookingForPosition")} value=${share}></progress>` : nothing}`;
}

/** @param {LibraryController} controller */
export function searchForm(controller) {
  const { query } = controller.list;
  const { showsFilters } = controller;
  /** @type {(name: keyof Query) => (event: Event) => void} */
  const set = (name) => (event) => controller.search({ [name]: fieldValue(event) });
  /** @type {(name: keyof Query, label: string, choices: string[][]) => unknown} */
  const select = (name, label, choices) =>
    html`<select id="filter-${name}" aria-label=${label} @change=${set(name)}>${options(choices, query[name])}</select>`;
  const labels = {
    "": t("anyResult"),
    playing: t("inProgress"),
    won: t("youWon"),
    lost: t("youLost"),
    ...RESULT_SIGNS,
  };
  const results = CHOICES.result.map((value) => [value, labels[value]]);
  const worded = /** @type {const} */ (["whose", "speed", "reviewed", "sort"]).map((name) =>
    select(
      name,
      t(`${name}Filter`),
      CHOICES[name].map((value) => [value, t(`${name}Choice`, { value })]),
    ),
  );
  const collections = [
    ["", t("anyCollection")],
    ...controller.list.collections.map(({ choice, label, count }) => [
      choice,
      t("withCount", { label, count }),
    ]),
  ];
  // One that has just lost its last game must still show why the list is empty.
  if (!collections.some(([choice]) => choice === query.collection)) {
    collections.push([
      query.collection,
      t("withCount", { label: nameOfChoice(query.collection) ?? "", count: 0 }),
    ]);
  }
  const isFiltered = Object.values({ ...query, text: "", rules: "", source: "" }).some(Boolean);
  return html`<form id="filters" role="search" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="query">
      ${icon("analyse")}
      <input id="query" type="search" maxlength="200" autocomplete="off" aria-label=${t("search")} placeholder=${t("searchExample")} .value=${live(query.text)} @input=${set("text")}>
    </div>
    <button type="button" id="show-filters" class="plain ${isFiltered ? "filtered" : ""}" aria-expanded=${showsFilters} @click=${() => controller.toggleFilters()}>${icon(isFiltered ? "tick" : FUNNEL)}${t("filters")}</button>
    <div class="more-filters ${showsFilters ? "shown" : ""}">
      ${select("result", t("result"), results)}
      <label><span>${t("dateFrom")}</span><input type="date" .value=${live(query.from)} @input=${set("from")}></label>
      <label><span>${t("dateTo")}</span><input type="date" .value=${live(query.to)} @input=${set("to")}></label>
    </div>
    <div class="choice-filters ${showsFilters ? "shown" : ""}">
      ${select("collection", t("collection"), collections)}${worded}
    </div>
    ${sourceChip(controller)} ${positionNote(controller)}
  </form>`;
}
