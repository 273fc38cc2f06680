/** @import { Outcome, Result, Rules } from "../lib/malpan.js" */
import { t } from "../i18n/i18n.js";
import { byId } from "../shell/dom.js";

/** @type {Record<Result, string>} */
export const RESULT_SIGNS = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "*": "" };

/** @param {{ rules: Rules, startNumber?: number | null }} game */
export function rulesName({ rules, startNumber = null }) {
  return startNumber === null
    ? t(rules)
    : t("numberedRules", { rules: t(rules), number: startNumber });
}

/**
 * @param {Outcome | null} outcome
 * @returns {Result}
 */
export function resultOf(outcome) {
  if (!outcome?.winner) return outcome ? "1/2-1/2" : "*";
  return outcome.winner === "white" ? "1-0" : "0-1";
}

/**
 * Whose turn it is, or the result, and beside it the opening or else the rules.
 *
 * @param {Parameters<typeof rulesName>[0] & { check: boolean, description: string }} state
 * @param {Result} result
 * @param {string} opening
 */
export function showState(state, result, opening) {
  byId("state").classList.toggle("check", state.check && result === "*");
  byId("result").textContent = RESULT_SIGNS[result];
  byId("state-text").textContent = state.description;
  byId("rules-in-force").textContent = opening || rulesName(state);
  byId("rules-in-force").title = opening;
}
