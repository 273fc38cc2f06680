/** @import { Outcome, Result, Rules } from "../../api/malpan.js" */
import { t } from "../i18n/catalogue.js";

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
