// Whether one copy of a game has all that another has, so that the other can go without loss.

/** @import { Malpan, TreeNode } from "../../api/malpan.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { ReviewWriter } from "./review-writer.js" */
import { catchEngineError } from "../base/engine-error.js";
import { nodesOf } from "../games/position.js";
import { LANGUAGES, language } from "../i18n/catalogue.js";

/**
 * @typedef {object} Copy
 * @property {string} pgn
 * @property {Partial<Record<string, string>>} tags
 * @property {string} start
 * @property {string} result
 * @property {number} plies
 * @property {Map<number, TreeNode>} nodes
 */

/**
 * @param {Malpan} malpan
 * @param {string} pgn
 * @returns {Copy | null} Null if the engine refuses it.
 */
export function readCopy(malpan, pgn) {
  let copy = null;
  catchEngineError(() => {
    const tree = malpan.createTree({ pgn });
    const { rules, fen, result, plies } = tree.summary();
    const nodes = nodesOf(tree);
    copy = { pgn, tags: tree.tags(), start: `${rules} ${fen}`, result, plies, nodes };
    tree.dispose();
  });
  return copy;
}

/** @type {(whole: TreeNode, part: TreeNode) => boolean} */
const hasCommentOf = (whole, part) => whole.comment.includes(part.comment);

/**
 * Whether `part` has the coach's verdict on the move as another release worded it, and nothing that
 * `whole` lacks besides. A verdict is the judgement, and then its reason: a sentence that names the
 * move, and perhaps one that ends in what is won.
 *
 * @param {TreeNode} whole
 * @param {TreeNode} part
 */
function hasVerdictOf(whole, part) {
  const [ours, theirs] = [whole, part].map(({ comment }) => comment.split(/(?<=\.)\s+/));
  // Without its piece letters, which in `san` follow a setting.
  const move = `${whole.move?.san}`.replace(/^[A-NP-Z]|=.*/g, "");
  const namesMove = (sentence = "") => sentence.includes(move);
  if (ours[0] !== theirs[0] || !namesMove(ours[1]) || !namesMove(theirs[1])) return false;
  const endOf = (sentence = "") => sentence.split(/\s+/).slice(-2).join();
  const reasonGoesOn = ours.slice(1, 3).some((sentence) => endOf(sentence) === endOf(theirs[2]));
  return theirs.slice(reasonGoesOn ? 3 : 2).every((sentence) => ours.includes(sentence));
}

/**
 * @param {TreeNode} whole
 * @param {TreeNode} part
 * @param {typeof hasCommentOf} hasComment
 */
function hasNotesOf(whole, part, hasComment) {
  const marksOf = (/** @type {TreeNode} */ { nags, shapes, clock, evaluation }) =>
    [...nags, ...shapes, clock === null ? null : { clock }, evaluation]
      .filter((mark) => mark !== null)
      .map((mark) => JSON.stringify(mark));
  const marks = marksOf(whole);
  return (
    hasComment(whole, part) &&
    whole.commentBefore.includes(part.commentBefore) &&
    marksOf(part).every((mark) => marks.includes(mark))
  );
}

/** @param {Copy} copy Other programs' commands, which a node does not show. */
const commandsOf = ({ pgn }) => pgn.match(/\[%(?!clk |eval |cal |csl )[^\]]*/g) ?? [];

/**
 * Whether `whole` has every move and note of `part`, and its result. It may go on further if
 * `part` is unfinished. Tags are not compared.
 *
 * @param {Copy | null} whole
 * @param {Copy | null} part
 */
export function contains(whole, part, hasComment = hasCommentOf) {
  if (!whole || !part || whole.start !== part.start) return false;
  if (part.result !== "*" && (part.result !== whole.result || part.plies !== whole.plies)) {
    return false;
  }
  const childrenOf = (/** @type {Copy} */ { nodes }, /** @type {TreeNode} */ { children }) =>
    children.flatMap((id) => nodes.get(id) ?? []);
  const pairs = [{ ours: whole.nodes.get(0), theirs: part.nodes.get(0), isMain: true }];
  for (const { ours, theirs, isMain } of pairs) {
    if (!ours || !theirs || !hasNotesOf(ours, theirs, hasComment)) return false;
    // Two variations can begin with the same move, so each is matched once.
    const unmatched = childrenOf(whole, ours);
    for (const [place, child] of childrenOf(part, theirs).entries()) {
      const at = unmatched.findIndex(({ move }) => move?.uci === child.move?.uci);
      const staysMain = isMain && place === 0;
      if (at < 0 || (staysMain && at > 0)) return false;
      pairs.push({ ours: unmatched.splice(at, 1)[0], theirs: child, isMain: staysMain });
    }
  }
  const commands = new Set(commandsOf(whole));
  return commandsOf(part).every((command) => commands.has(command));
}

/**
 * Whether `whole` has each tag of `part` that says something, but for how the game ended.
 *
 * @param {Copy} whole
 * @param {Copy} part
 */
export const hasTagsOf = (whole, part) =>
  Object.entries(part.tags).every(
    ([name, value = ""]) =>
      name === "Result" || /^[?.]*$/.test(value) || whole.tags[name] === value,
  );

/** @param {Copy["tags"]} tags What sites write to tell a game from a rematch with the same moves. */
export const stampsOf = ({ Time, StartTime, EndTime, Link, Site }) => [
  Time,
  StartTime,
  EndTime,
  Link,
  /^https?:/.test(Site ?? "") ? Site : undefined,
];

/**
 * Whether the tags of two games with the same players, date and moves let them be one.
 *
 * @param {Copy | null} ours
 * @param {Copy | null} theirs
 */
export function isSameGame(ours, theirs) {
  if (!ours || !theirs) return false;
  // A game with no moves has little but its tags.
  if (theirs.plies === 0) return hasTagsOf(ours, theirs);
  const stamps = stampsOf(theirs.tags);
  return stampsOf(ours.tags).every((stamp, at) => !stamp || !stamps[at] || stamp === stamps[at]);
}

/**
 * Whether a stored game contains `part`, counting its review as an export writes it in, in any
 * language and any release's words. If the review could not be counted, the game is then among `reviews.missed`.
 *
 * @param {Malpan} malpan
 * @param {ReviewWriter} reviews
 * @param {GameRecord} record
 * @param {Copy | null} part
 */
export async function containsWithReview(malpan, reviews, record, part) {
  const bare = readCopy(malpan, record.pgn);
  if (contains(bare, part)) return true;
  if (!record.review || !bare) return false;
  const ownComments = new Set([...bare.nodes.values()].map(({ comment }) => comment));
  /** @type {typeof hasCommentOf} */
  const hasComment = (ours, theirs) =>
    hasCommentOf(ours, theirs) || (!ownComments.has(ours.comment) && hasVerdictOf(ours, theirs));
  for (const each of [undefined, ...LANGUAGES.filter((tag) => tag !== language())]) {
    if (contains(readCopy(malpan, await reviews.pgnOf(record, each)), part, hasComment))
      return true;
  }
  return false;
}
