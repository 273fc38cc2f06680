/** @import { Outcome, Snapshot } from "../lib/malpan.js" */
import { t } from "../i18n/i18n.js";
import { byId } from "../shell/dom.js";

/** @param {Snapshot} snapshot */
export function rulesName({ rules, startNumber }) {
  return startNumber === null
    ? t(rules)
    : t("numberedRules", { rules: t(rules), number: startNumber });
}

/** @param {Outcome} outcome */
const resultOf = ({ winner }) => (winner === null ? "½–½" : { white: "1–0", black: "0–1" }[winner]);

/**
 * Whose turn it is, or the result.
 *
 * @param {Snapshot} snapshot
 */
export function showState(snapshot) {
  byId("state").classList.toggle("check", snapshot.check && !snapshot.outcome);
  byId("result").textContent = snapshot.outcome ? resultOf(snapshot.outcome) : "";
  byId("state-text").textContent = snapshot.description;
  byId("rules-in-force").textContent = rulesName(snapshot);
}
