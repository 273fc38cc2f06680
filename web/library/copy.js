/** @import { GameRecord } from "../storage/record.js" */
import { t } from "../i18n/i18n.js";
import { entryOf } from "../storage/record.js";
import { titleOf } from "./search.js";

/**
 * A version of a game that is set aside for another. It is named so, and its result is not counted
 * a second time.
 *
 * @param {GameRecord} record
 * @param {string} id
 * @returns {GameRecord}
 */
export function copyOf(record, id) {
  const title = t("copyOf", { title: titleOf(entryOf(record)) });
  return { ...record, id, writer: id, title, summary: { ...record.summary, level: null } };
}
