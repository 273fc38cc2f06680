/** @import { SavedGame } from "../../api/malpan.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { addressOf } from "../base/address.js";
import { digest } from "../base/digest.js";
import { t } from "../i18n/catalogue.js";
import { describeTrouble, orFailure, StorageError } from "../storage/failure.js";

/** @param {SavedGame} state */
export const markOf = ({ rules, fen, moves, outcome }) =>
  digest([rules, fen, moves, outcome?.winner, outcome?.reason].join("|"));

/** @param {GameRecord} record Whether a played game has since been written on. */
export const hasNotes = ({ state, mark }) => state !== undefined && mark !== markOf(state);

/**
 * A game in progress is resumed, and so is one whose last link may be unsent. Any other goes to
 * the analysis board, which alone shows notes.
 *
 * @param {GameRecord} record
 */
export function addressOfRecord(record) {
  const { id, state, link, summary } = record;
  const isForPlay = state && (summary.playing || (link && !hasNotes(record)));
  return addressOf(isForPlay ? "play" : "analysis", { id });
}

/**
 * The game that an address names.
 *
 * @param {Library} library
 * @param {string} id
 * @returns {Promise<GameRecord | string>} Or why it cannot be had.
 */
export async function recordAt(library, id) {
  const record = await orFailure(library.get(id));
  if (record instanceof StorageError) return describeTrouble(record.trouble);
  return record ?? t("gameGone");
}
