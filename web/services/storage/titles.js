// What a stored game is called.

/** @import { Side } from "../../api/malpan.js" */
/** @import { Entry, GameRecord } from "./record.js" */
import { t } from "../i18n/catalogue.js";
import { shownName } from "../i18n/names.js";
import { entryOf } from "./record.js";

/**
 * @param {Entry} entry
 * @param {Side} side
 */
export function playerOf(entry, side) {
  if (entry[side]) return shownName(entry[side]);
  if (entry.side === null) return t(side);
  return t(side === entry.side ? "you" : "friend");
}

/** @param {Entry} entry */
export function playersOf(entry) {
  const unnamed = entry.kind === "analysis" && !entry.white && !entry.black;
  if (unnamed) return t("analysis");
  return t("players", { white: playerOf(entry, "white"), black: playerOf(entry, "black") });
}

/** @param {Entry} entry */
export const titleOf = (entry) =>
  entry.damaged ? t("damagedGame") : entry.title || playersOf(entry);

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
