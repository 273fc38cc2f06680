/** @import { Entry } from "../../services/storage/record.js" */
import { t } from "../../services/i18n/catalogue.js";
import { button, element, icon, relabel } from "../../ui/dom.js";
import { playersOf, titleOf } from "../../services/storage/titles.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { daysLeft } from "../../services/library/bin.js";
import { fortuneOf } from "./search.js";

/** @typedef {Record<"open" | keyof typeof TOOLS, (entry: Entry) => void>} RowActions */

/** Each tool's icon and label. */
const TOOLS = /** @type {const} */ ({
  review: ["review", "reviewThis"],
  rename: ["rename", "renameThis"],
  export: ["export", "exportThis"],
  remove: ["remove", "deleteThis"],
  putBack: ["undo", "putBackThis"],
  erase: ["remove", "eraseThis"],
});

/** @param {Entry} entry */
function factsOf(entry) {
  if (entry.damaged) return t("damagedDetail");
  const { title, date, event, opening, rules, plies, kind } = entry;
  const facts = [
    entry.deleted > 0 && t("daysLeft", { count: daysLeft(entry) }),
    title && playersOf(entry),
    date,
    rules === "standard" ? opening : t(rules),
    t(plies === 1 || plies === 2 ? "oneMove" : "moveCount", { count: Math.ceil(plies / 2) }),
    (kind === "import" || kind === "analysis") && event,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Entry} entry */
function wordsOf(entry) {
  const resumes = entry.playing && !entry.deleted;
  const outcome = resumes ? t("resumeGame") : RESULT_SIGNS[entry.result];
  const fortune = resumes ? "playing" : (fortuneOf(entry) ?? "");
  return [
    element("strong", {}, titleOf(entry)),
    element("span", { class: "outcome", "data-fortune": fortune }, outcome),
    element("span", { class: "facts" }, factsOf(entry)),
  ];
}

/**
 * @param {Entry} entry
 * @param {RowActions} actions
 */
export function rowOf(entry, actions) {
  const { deleted, damaged, playing, plies } = entry;
  const open = deleted
    ? element("div", { class: "open" })
    : button("open", "", () => actions.open(entry));
  open.append(...wordsOf(entry));
  /** @type {(keyof typeof TOOLS)[]} */
  const names = deleted ? ["putBack", "erase"] : ["review", "rename", "export", "remove"];
  const tools = names.map((name) => {
    const [picture, label] = TOOLS[name];
    const tool = button("quiet", icon(picture), () => actions[name](entry));
    relabel(tool, t(label, { title: titleOf(entry) }));
    const nothingToReview = name === "review" && (playing || plies === 0);
    tool.disabled = nothingToReview || (damaged === true && !deleted && name !== "remove");
    return tool;
  });
  return element("li", { "data-id": entry.id }, open, ...tools);
}

/**
 * @param {Entry} entry
 * @param {Set<string>} selection Ticking the row changes it.
 */
export function selectableRowOf(entry, selection) {
  const box = element("input", { type: "checkbox" });
  box.checked = selection.has(entry.id);
  box.addEventListener("input", () => selection[box.checked ? "add" : "delete"](entry.id));
  const words = element("span", { class: "open" }, ...wordsOf(entry));
  return element("li", { "data-id": entry.id }, element("label", {}, box, words));
}
