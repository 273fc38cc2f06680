/** @import { Homework } from "../../services/storage/homework.js" */
/** @import { StoredSet } from "../../services/storage/sets.js" */
import { html, nothing } from "lit-html";
import { waitingPage } from "../../components/exercise/view.js";
import { emptyState, page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { t as setWords, titleOf } from "../../services/sets/words.js";
import { progressOf } from "../../services/storage/homework.js";
import { icon } from "../../ui/icons.js";
import { askForPaste, PASTE } from "../../ui/paste-dialog.js";
import { SetsController } from "./controller.js";
import { chooseFile, fileChooser, setView } from "./set-view.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = SetsController;

export const title = () => t("sets");

/** @type {(set: { title: string }, address: string, facts: string, more: unknown, remove: () => unknown) => unknown} */
function row(set, address, facts, more, remove) {
  const label = t("deleteThis", { title: titleOf(set) });
  return html`<li class="card">
    <a class="open" href=${address}><b>${titleOf(set)}</b><span class="muted">${facts}</span></a>
    ${more}
    <button type="button" class="quiet" title=${label} aria-label=${label} @click=${remove}>${icon("remove")}</button>
  </li>`;
}

/** @type {(screen: SetsController, set: StoredSet) => unknown} */
function setRow(screen, set) {
  const { id, exercises } = set;
  const count = screen.resultCount(id);
  const results = html`<a class="chip" href=${addressOf("class", { id })}>${t("resultCount", { count })}</a>`;
  const facts = setWords("exerciseCount", { count: exercises.length });
  return row(set, addressOf("sets", { id }), facts, count > 0 ? results : nothing, () =>
    screen.deleteSet(set),
  );
}

/** @type {(screen: SetsController, homework: Homework) => unknown} */
const homeworkRow = (screen, homework) =>
  row(
    homework,
    addressOf("solve", { id: homework.id }),
    t("doneOf", progressOf(homework)),
    nothing,
    () => screen.deleteHomework(homework),
  );

/** @type {(id: string, heading: string, rows: unknown[]) => unknown} */
const list = (id, heading, rows) =>
  rows.length > 0 ? html`<section id=${id}><h2>${heading}</h2><ul>${rows}</ul></section>` : nothing;

/** @param {SetsController} screen */
function listView(screen) {
  const { sets, homework } = screen;
  const paste = () =>
    askForPaste(
      () => ({ title: t("paste"), label: t("pasteHere"), action: t("open") }),
      (text) => screen.take([], text),
    );
  const buttons = html`<button type="button" class="primary" @click=${() => screen.create()}>${icon("new")}${setWords("newSet")}</button>
    <button type="button" class="plain" @click=${chooseFile}>${t("openFile")}</button>
    <button type="button" class="plain" @click=${paste}>${icon(PASTE)}${t("paste")}</button>`;
  const isEmpty = sets.length + homework.length === 0;
  const content = isEmpty
    ? emptyState({ picture: "train", heading: t("noSets"), text: t("noSetsText"), buttons })
    : [
        list(
          "homework",
          t("toSolve"),
          homework.map((each) => homeworkRow(screen, each)),
        ),
        list(
          "own-sets",
          t("mySets"),
          sets.map((set) => setRow(screen, set)),
        ),
      ];
  const tools = isEmpty ? nothing : html`<div class="chips">${buttons}</div>`;
  return page({ name: "sets", title: title(), tools, content: [content, fileChooser(screen)] });
}

/** @param {SetsController} screen */
export function view(screen) {
  const { id, open, sets, hasFailed } = screen;
  if (!id) return listView(screen);
  const set = sets.find((each) => each.id === id);
  if (open && set) return setView(screen, open, set);
  const about = { name: "sets", title: title() };
  if (set) return waitingPage({ ...about, retry: hasFailed ? () => screen.loadCoach() : null });
  const buttons = html`<a class="primary" href=${addressOf("sets")}>${t("allSets")}</a>`;
  const words = { heading: setWords("setIsGone"), text: t("noSuchSetText") };
  return page({ ...about, content: emptyState({ picture: "train", ...words, buttons }) });
}
