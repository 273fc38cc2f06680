// What becomes of a backup's game when the library has a version of it. No move or note is lost.

/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Values } from "../storage/values.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { ReviewWriter } from "./review-writer.js" */
/** @import { Step } from "./import-job.js" */
import { newId } from "../base/digest.js";
import { catchEngineError } from "../base/engine-error.js";
import { isDeeper } from "../review/saved-review.js";
import { isRecord } from "../storage/record.js";
import { copyOf } from "../storage/titles.js";
import { outOfBin } from "./bin.js";
import { chapterNumberIn, refiled } from "./collections.js";
import { contains, containsWithReview, hasTagsOf, isSameGame, readCopy } from "./comparison.js";

/** @param {Pick<GameRecord, "id" | "mark">} version Restoring it again finds the same copy. */
export const copyIdOf = ({ id, mark }) => `${id}~${mark}`;

/**
 * The engine's refusal of its moves, or of what resumes it.
 *
 * @param {Malpan} malpan
 * @param {GameRecord} record
 */
export const faultOf = (malpan, { pgn, state }) =>
  catchEngineError(() => {
    malpan.createTree({ pgn }).dispose();
    if (state === undefined) return;
    const game = malpan.createGame();
    try {
      game.restore(state);
    } finally {
      game.dispose();
    }
  });

/**
 * One version, in the collections of both, with the other's name and review where it has none. It
 * takes a deep review for an ordinary one. It is in the bin only if both are.
 *
 * @param {GameRecord} kept
 * @param {GameRecord} other
 * @param {string} title
 * @returns {GameRecord} `kept` itself if it gains nothing.
 */
function completed(kept, other, title) {
  const record = refiled(other.deleted ? kept : outOfBin(kept), [other.collections].flat(), {
    numberIn: (study) => chapterNumberIn(other, study),
  });
  const { review } = other;
  const isBetter =
    review?.length === record.summary.plies && (!record.review || isDeeper(review, record.review));
  if (title === record.title && !isBetter) return record;
  return { ...record, title, ...(isBetter && { review }) };
}

/**
 * @param {Malpan} malpan
 * @param {GameRecord} whole
 * @param {GameRecord} part
 */
function supersedes(malpan, whole, part) {
  if (whole.pgn === part.pgn) return true;
  const [ours, theirs] = [whole, part].map(({ pgn }) => readCopy(malpan, pgn));
  return Boolean(ours && theirs && contains(ours, theirs) && hasTagsOf(ours, theirs));
}

/**
 * Of two versions under one id, the later keeps it, so a friend's links find that one. The other is
 * kept as a copy, unless the later has all that it has.
 *
 * @param {Malpan} malpan
 * @param {Values} values
 * @param {GameRecord} theirs
 * @returns {ReturnType<Step["take"]>}
 */
export function mergeVersions(malpan, values, theirs) {
  const { id } = theirs;
  const ours = values.get(id);
  const isSame =
    ours?.pgn === theirs.pgn && JSON.stringify(ours.state) === JSON.stringify(theirs.state);
  if (!isRecord(ours) || (!isSame && faultOf(malpan, ours))) {
    const aside = newId();
    if (ours) values.set(aside, { ...ours, id: aside });
    values.set(id, theirs);
    return ours ? "updated" : { added: id };
  }

  let [kept, other] = theirs.updated > ours.updated && !isSame ? [theirs, ours] : [ours, theirs];
  // A friend's game only grows, whatever the clocks of two devices say.
  const isBehind = kept.link && other.summary.plies > kept.summary.plies;
  if (isBehind && supersedes(malpan, other, kept)) [kept, other] = [other, kept];
  const record = completed(kept, other, ours.title || theirs.title);
  values.set(id, record);

  const copy = values.get(copyIdOf(other));
  const needsCopy = copy?.mark !== other.mark && !supersedes(malpan, kept, other);
  if (needsCopy && !(copy && other === theirs)) {
    const copyId = copy ? newId() : copyIdOf(other);
    values.set(copyId, copyOf(other, copyId));
    if (other === theirs) return { added: copyId };
  }
  return record === ours ? "duplicates" : "updated";
}

/**
 * One game under two ids, because one of them was imported. The one that was played here, or else
 * the backup's, stays.
 *
 * @param {Values} values
 * @param {GameRecord} ours
 * @param {GameRecord} theirs
 * @returns {ReturnType<Step["take"]>}
 */
export function mergeTwins(values, ours, theirs) {
  const [kept, other] = ours.summary.kind === "import" ? [theirs, ours] : [ours, theirs];
  const record = completed(kept, other, ours.title || theirs.title);
  values.delete(other.id);
  values.set(kept.id, record);
  const gains = ["title", "review", "state", "deleted"].some(
    (name) => Boolean(Object(record)[name]) !== Boolean(Object(ours)[name]),
  );
  const isRefiled = record.collections?.length !== ours.collections?.length;
  return gains || isRefiled || isDeeper(record.review, ours.review) ? "updated" : "duplicates";
}

/**
 * Whether they are one game, with the same notes but for a review that an export wrote in.
 *
 * @param {Malpan} malpan
 * @param {ReviewWriter} reviews
 * @param {GameRecord} ours
 * @param {GameRecord} theirs
 */
export async function areTwins(malpan, reviews, ours, theirs) {
  if (ours.summary.kind !== "import" && theirs.summary.kind !== "import") return false;
  if (ours.pgn === theirs.pgn) return true;
  const [a, b] = [ours, theirs].map(({ pgn }) => readCopy(malpan, pgn));
  return (
    isSameGame(a, b) &&
    (await containsWithReview(malpan, reviews, ours, b)) &&
    containsWithReview(malpan, reviews, theirs, a)
  );
}
