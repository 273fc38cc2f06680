/** @import { Malpan, Side, Tree } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { SetExercise } from "../sets/set.js" */
/** @import { Embedded } from "./embedding.js" */
import { GOOD_MOVE } from "../games/glyphs.js";
import { movetextOf } from "../games/movetext.js";
import { annotatedPgn } from "../review/annotated-pgn.js";
import { composeAddress } from "../sets/compose-address.js";
import { writeLink } from "./codec.js";

/**
 * @typedef {object} Shared
 * @property {Tree} tree It is read at once, and never changed.
 * @property {number} id The node on show.
 * @property {Side} bottom
 * @property {string[] | null} [review] As it is stored.
 * @property {boolean} [isLocked] In a rated game, where the puzzle editor's engine would help.
 */

/**
 * @param {Pick<Context, "malpan" | "coach">} context
 * @param {string} pgn
 * @param {Shared["review"]} saved
 * @returns {Promise<{ pgn: string, review: "none" | "included" | "failed" }>}
 */
async function withReview({ malpan, coach }, pgn, saved) {
  if (!saved) return { pgn, review: "none" };
  const loaded = await coach.load().catch(() => null);
  if (!loaded) return { pgn, review: "failed" };
  const annotated = annotatedPgn(malpan, loaded, pgn, saved);
  return annotated === null ? { pgn, review: "none" } : { pgn: annotated, review: "included" };
}

/**
 * A game and its position in every form that can be sent. A link that would be too long is null,
 * and so is what the position does not allow.
 *
 * @param {Pick<Context, "malpan" | "coach">} context
 * @param {Shared} shared
 */
export async function formsOf(context, { tree, id, bottom, review: saved, isLocked }) {
  const { malpan } = context;
  const { rules, fen, pieces, lastMove, legalMoves, description } = tree.position(id);
  const { shapes } = tree.node(id);
  const asPuzzle = composeAddress(tree, id, { share: true });
  const { pgn, review } = await withReview(context, tree.pgn(), saved);
  // Its reader would be refused a position that no game can start from.
  const { playable } = malpan.setUp({ rules, fen });
  const [gameLink, positionLink] = await Promise.all([
    writeLink("game", { pgn, bottom }),
    playable ? writeLink("position", { rules, fen, bottom }) : null,
  ]);
  const arrows = () => movetextOf(malpan, { rules, fen }, (bare) => bare.annotate(0, { shapes }));
  /** @type {{ game: Embedded, position: Embedded | null }} */
  const embedded = {
    game: { mode: "game", orientation: bottom, pgn },
    position: playable ? { rules, fen, orientation: bottom, pgn: arrows() } : null,
  };
  const canBePuzzle = playable && legalMoves.length > 0 && !isLocked;
  return {
    gameLink,
    positionLink,
    fen,
    pgn,
    review,
    embedded,
    pictured: { pieces, bottom, lastMove, shapes, description },
    puzzleAddress: canBePuzzle ? asPuzzle : null,
  };
}

/**
 * @param {Malpan} malpan
 * @param {SetExercise} exercise
 * @returns {Embedded | null} Null for a goal to play out, which an embedded puzzle cannot judge.
 */
export function embeddedPuzzle(malpan, { rules, fen, goal, solution, alternatives, prompt }) {
  if (goal !== "solution") return null;
  const pgn = movetextOf(malpan, { rules, fen, moves: solution }, (tree) => {
    for (const move of alternatives) tree.annotate(tree.play(0, move), { nags: [GOOD_MOVE] });
  });
  return { mode: "puzzle", rules, fen, prompt, pgn };
}
