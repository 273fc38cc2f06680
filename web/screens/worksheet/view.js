/** @import { PieceArt } from "../../components/picture/piece-art.js" */
/** @import { Parts } from "./controller.js" */
/** @import { PerPage } from "./pagination.js" */
import { html, nothing } from "lit-html";
import { emptyState, page } from "../../components/page/page.js";
import { loadPieceArt } from "../../components/picture/piece-art.js";
import { addressOf } from "../../services/base/address.js";
import { titleOf } from "../../services/sets/words.js";
import { radioCards } from "../../ui/choices.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { WorksheetController } from "./controller.js";
import { LAYOUTS } from "./pagination.js";
import { answerSheet, problemSheets } from "./paper-view.js";
import { t } from "./words.js";
import "./style.css";

const PRINTER = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";
/** @type {Parts[]} */
const PARTS = ["worksheet", "answers", "both"];

export const Controller = WorksheetController;

export const title = () => t("worksheet");

/** @type {PieceArt | "due" | "loading" | "failed"} */
let art = "due";

async function fetchArt() {
  art = "loading";
  art = await loadPieceArt().catch(() => /** @type {const} */ ("failed"));
  redraw();
}

/** @param {WorksheetController} worksheet */
function options(worksheet) {
  const { parts, perPage, qrRefusal } = worksheet;
  const counts = /** @type {PerPage[]} */ (Object.keys(LAYOUTS).map(Number));
  const whatToPrint = radioCards(
    {
      name: "parts",
      legend: t("whatToPrint"),
      current: parts,
      onChoose: (parts) => worksheet.choose({ parts }),
    },
    PARTS.map((each) => [each, t(each)]),
  );
  const howMany = radioCards(
    {
      name: "per-page",
      legend: t("perPage"),
      current: perPage,
      onChoose: (perPage) => worksheet.choose({ perPage }),
    },
    counts.map((count) => [count, count]),
  );
  if (parts === "answers") return html`<div class="print-options">${whatToPrint}</div>`;
  const isCrowded = worksheet.pages.slice(0, -1).some(({ from, to }) => to - from < perPage);
  const notes = [isCrowded && t("crowded"), qrRefusal && t(qrRefusal)].filter(Boolean);
  return html`<div class="print-options">
    ${whatToPrint}${howMany}${notes.map((note) => html`<p class="muted">${note}</p>`)}
  </div>`;
}

/** @type {(heading: string, text: string, buttons: unknown) => unknown} */
function nothingToPrint(heading, text, buttons) {
  const content = emptyState({ picture: PRINTER, heading, text, buttons });
  return page({ name: "worksheet", title: title(), content });
}

/** @param {WorksheetController} worksheet */
export function view(worksheet) {
  const { state, set, id, parts } = worksheet;
  if (art === "due") fetchArt();
  if (state === "missing") {
    const toSets = html`<a class="primary" href=${addressOf("sets")}>${t("toSets")}</a>`;
    return nothingToPrint(t("noSuchSet"), t("noSuchSetText"), toSets);
  }
  const back = html`<a id="way-back" class="plain" href=${addressOf("sets", { id })}>${t("backToSet")}</a>`;
  if (state === "damaged") return nothingToPrint(t("nothingToPrint"), t("damaged"), back);
  if (art === "failed") {
    const retry = html`<button type="button" class="primary" @click=${fetchArt}>${t("tryAgain")}</button>`;
    return nothingToPrint(t("nothingToPrint"), t("noPieceArt"), retry);
  }
  if (state === "loading" || !set || typeof art === "string") {
    return page({ name: "worksheet", title: title(), content: nothing });
  }
  if (set.exercises.length === 0) return nothingToPrint(t("nothingToPrint"), t("empty"), back);

  const tools = html`<div class="chips">
    ${back}
    <button type="button" id="print" class="primary" @click=${() => print()}>${icon(PRINTER)}${t("print")}</button>
  </div>`;
  const content = html`${options(worksheet)}
    <section class="sheets" aria-label=${t("preview")}>
      ${problemSheets(worksheet, titleOf(set), art)}
      ${parts === "worksheet" ? nothing : answerSheet(worksheet, titleOf(set))}
    </section>`;
  return page({ name: "worksheet", title: title(), tools, content });
}
