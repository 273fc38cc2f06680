/** @import { Entry } from "../storage/record.js" */
import { t } from "../i18n/i18n.js";
import { button, element, icon, relabel } from "../shell/dom.js";
import { playersOf, titleOf } from "../storage/titles.js";
import { RESULT_SIGNS } from "../table/game-state.js";
import { fortuneOf } from "./search.js";

/** @typedef {Record<"open" | "review" | "rename" | "export" | "remove", (entry: Entry) => void>} RowActions */

const LABELS = /** @type {const} */ ({
  review: "reviewThis",
  rename: "renameThis",
  export: "exportThis",
  remove: "deleteThis",
});

/** @param {Entry} entry */
function factsOf(entry) {
  if (entry.damaged) return t("damagedDetail");
  const { title, date, event, opening, rules, plies, kind } = entry;
  const facts = [
    title && playersOf(entry),
    date,
    rules === "standard" ? opening : t(rules),
    t(plies === 1 || plies === 2 ? "oneMove" : "moveCount", { count: Math.ceil(plies / 2) }),
    (kind === "import" || kind === "analysis") && event,
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {Entry} entry
 * @param {RowActions} actions
 */
export function rowOf(entry, actions) {
  const title = titleOf(entry);
  const open = button("open", element("strong", {}, title), () => actions.open(entry));
  const outcome = entry.playing ? t("resumeGame") : RESULT_SIGNS[entry.result];
  const fortune = entry.playing ? "playing" : (fortuneOf(entry) ?? "");
  open.append(
    element("span", { class: "outcome", "data-fortune": fortune }, outcome),
    element("span", { class: "facts" }, factsOf(entry)),
  );
  const tools = /** @type {const} */ (["review", "rename", "export", "remove"]).map((name) => {
    const tool = button("quiet", icon(name), () => actions[name](entry));
    relabel(tool, t(LABELS[name], { title }));
    const nothingToReview = name === "review" && (entry.playing || entry.plies === 0);
    tool.disabled = nothingToReview || (entry.damaged === true && name !== "remove");
    return tool;
  });
  return element("li", { "data-id": entry.id }, open, ...tools);
}
