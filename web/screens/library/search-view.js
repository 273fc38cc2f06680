/** @import { LibraryController } from "./controller.js" */
/** @import { Query } from "./search.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { options } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { RESULT_FILTERS } from "./search.js";
import { t } from "./words.js";

const FUNNEL = "M4 6h16M7 12h10M10 18h4";

/** @param {LibraryController} controller */
export function searchForm(controller) {
  const { query } = controller.list;
  const { showsFilters } = controller;
  /** @type {(name: keyof Query) => (event: Event) => void} */
  const set = (name) => (event) => controller.search({ [name]: fieldValue(event) });
  const labels = {
    "": t("anyResult"),
    playing: t("inProgress"),
    won: t("youWon"),
    lost: t("youLost"),
    ...RESULT_SIGNS,
  };
  const results = RESULT_FILTERS.map((value) => [value, labels[value]]);
  const isFiltered = Boolean(query.result || query.from || query.to);
  return html`<form id="filters" role="search" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="query">
      ${icon("analyse")}
      <input id="query" type="search" maxlength="200" autocomplete="off" aria-label=${t("search")} placeholder=${t("searchExample")} .value=${live(query.text)} @input=${set("text")}>
    </div>
    <button type="button" id="show-filters" class="plain ${isFiltered ? "filtered" : ""}" aria-expanded=${showsFilters} @click=${() => controller.toggleFilters()}>${icon(isFiltered ? "tick" : FUNNEL)}${t("filters")}</button>
    <div class="more-filters ${showsFilters ? "shown" : ""}">
      <select aria-label=${t("result")} @change=${set("result")}>${options(results, query.result)}</select>
      <label><span>${t("dateFrom")}</span><input type="date" .value=${live(query.from)} @input=${set("from")}></label>
      <label><span>${t("dateTo")}</span><input type="date" .value=${live(query.to)} @input=${set("to")}></label>
    </div>
  </form>`;
}
