/** @import { StoredSet } from "../../services/storage/sets.js" */
/** @import { SetsController } from "./controller.js" */
/** @import { OpenSet } from "./open-set.js" */
/** @import { Row } from "./rows.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { action, menuButton } from "../../components/actions/actions.js";
import { diagram } from "../../components/diagram/diagram.js";
import { page } from "../../components/page/page.js";
import { showLink } from "../../components/share/link.js";
import { addressOf } from "../../services/base/address.js";
import { knownFlaws } from "../../services/sets/examiner.js";
import { describeFlaw } from "../../services/sets/flaws.js";
import { writeSetLink } from "../../services/sets/links.js";
import { solverOf } from "../../services/sets/set.js";
import { promptOf, t as setWords, taskOf, titleOf } from "../../services/sets/words.js";
import { fileInput } from "../../ui/file-input.js";
import { icon } from "../../ui/icons.js";
import { t } from "./words.js";

const UP = "M12 19V5M6 11l6-6 6 6";
const DOWN = "M12 5v14M6 13l6 6 6-6";
const PENCIL = "M4 20l1-4L16.5 4.5l3 3L8 19z";
const COPY = "M9 9h11v11H9zM5 15H4V4h11v1";

/** @param {SetsController} screen */
export const fileChooser = (screen) => fileInput("set-file", (files) => screen.openFiles(files));

export const chooseFile = () => document.getElementById("set-file")?.click();

/** @param {OpenSet} open */
const warningOf = ({ checks: { flawed } }) =>
  flawed.length > 0 ? t("flawed", { count: flawed.length, numbers: flawed.join(", ") }) : "";

/** @type {(screen: SetsController, open: OpenSet) => Promise<void>} */
async function share(screen, open) {
  const link = await writeSetLink(open.coach, open.set);
  if (screen.open !== open) return;
  showLink({
    title: () => titleOf(open.set),
    text: () => `${t("shareText")} ${warningOf(open)}`.trim(),
    label: () => t("linkForPupils"),
    link,
    tooLong: () => t("setTooLong"),
    buttons: () =>
      html`<button type="button" class="plain" @click=${() => open.download()}>${t("downloadFile")}</button>`,
  });
}

/** @type {(open: OpenSet, row: Row, place: number) => unknown} */
function rowView(open, row, place) {
  const { key, exercise, pieces, solution, alternatives, damage } = row;
  const number = place + 1;
  const flaws = damage
    ? [t("damagedExercise", { reason: damage })]
    : (knownFlaws(exercise) ?? []).map((flaw) => describeFlaw(flaw, exercise));
  const edit = html`<a class="quiet" href=${addressOf("compose", { id: open.set.id, key })} title=${t("edit")} aria-label=${t("editNumber", { number })}>${icon(PENCIL)}</a>`;
  const actions = [
    place > 0 && action("move-up", t("moveUp"), UP, () => open.move(place, -1)),
    number < open.rows.length &&
      action("move-down", t("moveDown"), DOWN, () => open.move(place, 1)),
    action("remove", t("delete"), "remove", () => open.remove(place)),
  ];
  const answer = solution || (exercise.prompt && taskOf(exercise));
  return html`<li class="card">
    ${guard([row], () => diagram({ pieces, bottom: solverOf(exercise) }))}
    <div class="words">
      <p><b>${number}.</b> ${promptOf(exercise)}</p>
      <p class="muted">${answer}${alternatives && html`<br>${setWords("alsoAccepted", { moves: alternatives })}`}</p>
      ${flaws.map((flaw) => html`<p class="flaw">${flaw}</p>`)}
    </div>
    <div class="tools">${damage ? nothing : edit}${menuButton(actions, { label: t("moreForNumber", { number }), bare: true })}</div>
  </li>`;
}

/** @type {(screen: SetsController, open: OpenSet) => unknown} */
function progressView({ adder, isBusy }, open) {
  const { done, total } = open.checks;
  if (isBusy) return adder.unsolved > 0 ? t("solving", { count: adder.unsolved }) : t("reading");
  if (total === 0) return t("emptySet");
  if (done === total) return warningOf(open) || t("examined");
  if (!open.examiner.hasFailed) return t("examining", { done, total });
  return html`${setWords("notExamined")} <button type="button" class="chip" @click=${() => open.examine()}>${t("tryAgain")}</button>`;
}

/** @type {(screen: SetsController, open: OpenSet, set: StoredSet) => unknown} */
export function setView(screen, open, set) {
  const { id } = set;
  const { go } = screen.context;
  /** @type {(label: unknown, act: () => unknown, tone?: string) => unknown} */
  const handOut = (label, act, tone = "plain") =>
    html`<button type="button" class=${tone} ?disabled=${!open.canBeHandedOut} @click=${act}>${label}</button>`;
  /** @type {(label: string, act: () => unknown) => unknown} */
  const source = (label, act) =>
    html`<button type="button" class="chip" @click=${act}>${icon("new")}${label}</button>`;
  const more = menuButton(
    [
      action("rename", t("rename"), PENCIL, () => open.rename()),
      action("duplicate", t("duplicate"), COPY, () => open.duplicate()),
      action("delete-set", t("delete"), "remove", () => screen.deleteSet(set)),
    ],
    { bare: true },
  );
  const back = html`<a id="way-back" class="quiet" href=${addressOf("sets")} title=${t("allSets")} aria-label=${t("allSets")}>${icon("previous")}</a>`;
  const content = html`<div class="chips">
      ${handOut([icon("share"), t("share")], () => share(screen, open), "primary")}
      ${handOut(t("print"), () => go(addressOf("worksheet", { id })))}
      ${handOut(t("tryIt"), () => go(addressOf("solve", { id, preview: true })))}
      <a class="plain" href=${addressOf("class", { id })}>${t("classTable", { count: screen.resultCount(id) })}</a>
    </div>
    <div id="sources" class="chips" role="group" aria-label=${t("addFrom")}>
      ${source(t("fromPosition"), () => open.addPosition())}${source(t("fromPuzzles"), () => open.addPuzzles())}
      ${source(t("fromCards"), () => open.addCards())}${source(t("fromFile"), chooseFile)}
    </div>
    <p id="checks" class="muted">${progressView(screen, open)}</p>
    <ol id="exercises">${repeat(
      open.rows,
      ({ key }) => key,
      (row, place) => rowView(open, row, place),
    )}</ol>
    ${fileChooser(screen)}`;
  return page({ name: "sets one-set", title: titleOf(set), tools: [back, more], content });
}
