// What became of the links that were given, in words.

/** @import { Refusal } from "../../services/sets/find-results.js" */
/** @import { Intake, Taken } from "../../services/sets/take-results.js" */
import { addressOf } from "../../services/base/address.js";
import { addToGroup } from "../../services/base/lists.js";
import { LinkError } from "../../services/links/codec.js";
import { describeRefusal } from "../../services/links/refusal.js";
import { titleOf } from "../../services/sets/words.js";
import { t } from "./words.js";

/** @typedef {{ text: string, link?: { label: string, address: string }, items?: string[] }} ReportLine */

const MOST_NAMES = 5;
const MOST_REFUSALS = 50;

/** @param {{ name: string }[]} results */
function namesOf(results) {
  const names = [...new Set(results.map(({ name }) => name))];
  const more = names.length > MOST_NAMES ? ` +${names.length - MOST_NAMES}` : "";
  return { count: results.length, names: names.slice(0, MOST_NAMES).join(", ") + more };
}

/** @type {(refusals: Refusal[]) => ReportLine} */
function refusalLine(refusals) {
  if (refusals[0].line === 0) return { text: describeRefusal(new LinkError(refusals[0].cause)) };
  const items = refusals
    .slice(0, MOST_REFUSALS)
    .map(({ line, near, cause }) =>
      t(near ? "refusalNear" : "refusalAt", { line, near, why: t(cause) }),
    );
  if (refusals.length > items.length)
    items.push(t("andMore", { count: refusals.length - items.length }));
  return { text: t("refused", { count: refusals.length }), items };
}

/**
 * @param {Intake} intake
 * @param {string} [id] Of the set on show.
 * @returns {ReportLine[]}
 */
export function reportOf({ taken, own, strays, refusals }, id) {
  /** @type {Map<string, Taken[]>} */
  const bySet = new Map();
  for (const each of taken) addToGroup(bySet, each.set.id, each);
  const here = bySet.get(id ?? "") ?? [];
  bySet.delete(id ?? "");

  /** @type {ReportLine[]} */
  const lines = [];
  for (const outcome of /** @type {const} */ (["added", "updated", "known"])) {
    const results = here.filter((each) => each.outcome === outcome).map(({ result }) => result);
    if (results.length > 0) lines.push({ text: t(outcome, namesOf(results)) });
  }
  for (const [other, group] of bySet) {
    const link = { label: titleOf(group[0].set), address: addressOf("class", { id: other }) };
    lines.push({ text: t("forOtherSet", { count: group.length }), link });
  }
  if (own.length > 0) {
    const link = { label: t("backToExercises"), address: addressOf("solve", { id: own[0].set }) };
    lines.push({ text: t("ownResult", { names: namesOf(own).names }), link });
  }
  if (strays.length > 0) {
    lines.push({ text: t("strays", namesOf(strays)), items: [t("strayTeacher"), t("strayPupil")] });
  }
  if (refusals.length > 0) lines.push(refusalLine(refusals));
  return lines.length > 0 ? lines : [{ text: t("noLinks") }];
}
