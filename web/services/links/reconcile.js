// What a friend's link makes of the saved game. Links cross in the post, so each device combines the
// two by a rule that gives one answer whichever came first.

/** @import { Outcome, SavedGame } from "../../api/malpan.js" */

/** @typedef {Pick<SavedGame, "moves" | "outcome">} Course */

/** Of two endings that cross, the higher stands. Any that is not named came about on the board. */
const RANKS = { resignation: 1, agreement: 2, "threefold-repetition": 3, "fifty-moves": 3 };
const CLAIMED = 3;
const ON_BOARD = 4;

/** @type {Outcome} Friends have no other way to agree to a draw. */
const BOTH_RESIGNED = { winner: null, reason: "agreement" };

/** @type {(course: Course) => number} */
const rankOf = ({ outcome }) => (outcome ? (Object(RANKS)[outcome.reason] ?? ON_BOARD) : 0);

/** @type {(a: Course, b: Course) => boolean} */
const sameEnd = ({ outcome: a }, { outcome: b }) =>
  a?.reason === b?.reason && a?.winner === b?.winner;

/** @type {(a: Course, b: Course) => boolean} One's moves must begin the other's. */
const sameCourse = (a, b) => a.moves.length === b.moves.length && sameEnd(a, b);

/** @param {SavedGame} game */
const hasPlayerResigned = ({ outcome, friend }) =>
  outcome?.reason === "agreement" ||
  (outcome?.reason === "resignation" && outcome.winner === friend);

/** @param {SavedGame} game Finished or not. */
function isFriendsTurn({ fen, moves, friend }) {
  const friendBegan = fen.split(" ")[1] === friend?.[0];
  return friendBegan === (moves.length % 2 === 0);
}

/**
 * @param {Course} a
 * @param {Course} b
 * @returns {Course}
 */
function combine(a, b) {
  const [shorter, longer] = a.moves.length <= b.moves.length ? [a, b] : [b, a];
  const { moves, outcome } = rankOf(longer) > rankOf(shorter) ? longer : shorter;
  // Such an ending belongs to its position, where a resignation can follow any move.
  if (Math.max(rankOf(a), rankOf(b)) >= CLAIMED) return { moves, outcome };
  const both = rankOf(a) === rankOf(b) && !sameEnd(a, b);
  return { moves: longer.moves, outcome: both ? BOTH_RESIGNED : outcome };
}

/**
 * How a link stands to the saved game, and the game that comes of taking it. "ahead" and
 * "contradiction" are more than the friend could have done alone, so the player must be asked.
 *
 * @param {SavedGame} kept
 * @param {SavedGame} sent
 * @returns {{ standing: "same" | "older" | "reply" | "crossed" | "ahead" | "contradiction",
 *   game: SavedGame }}
 */
export function reconcile(kept, sent) {
  const shared = sent.moves.slice(0, kept.moves.length);
  const { moves, outcome } = combine(kept, sent);
  const game = { ...kept, moves, outcome };
  if (
    kept.rules !== sent.rules ||
    kept.fen !== sent.fen ||
    shared.some((move, ply) => move !== kept.moves[ply]) ||
    (hasPlayerResigned(sent) && !hasPlayerResigned(kept)) ||
    // Only one move can cross a claim.
    Math.max(kept.moves.length, sent.moves.length) > moves.length + 1
  ) {
    return { standing: "contradiction", game: sent };
  }

  if (sameCourse(kept, sent)) return { standing: "same", game };
  const added = moves.length - kept.moves.length;
  if (added > (isFriendsTurn(kept) ? 1 : 0)) {
    return { standing: kept.outcome && !sameEnd(game, kept) ? "contradiction" : "ahead", game };
  }
  if (sameCourse(game, sent)) return { standing: "reply", game };
  const known = sent.moves.length <= kept.moves.length && (!sent.outcome || sameEnd(sent, kept));
  return { standing: known ? "older" : "crossed", game };
}
