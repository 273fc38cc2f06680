/** @import { Side, Tree } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
import { annotatedPgn } from "../review/annotated-pgn.js";
import { writeLink } from "./codec.js";

/**
 * @typedef {object} Shared
 * @property {Tree} tree It is read at once, and never changed.
 * @property {number} id The node on show.
 * @property {Side} bottom
 * @property {string[] | null} [review] As it is stored.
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
 * A game and its position in every form that can be sent. A link that would be too long is null.
 *
 * @param {Pick<Context, "malpan" | "coach">} context
 * @param {Shared} shared
 */
export async function formsOf(context, { tree, id, bottom, review: saved }) {
  const { rules, fen } = tree.position(id);
  const { pgn, review } = await withReview(context, tree.pgn(), saved);
  // Its reader would be refused a position that no game can start from.
  const { playable } = context.malpan.setUp({ rules, fen });
  const [gameLink, positionLink] = await Promise.all([
    writeLink("game", { pgn, bottom }),
    playable ? writeLink("position", { rules, fen, bottom }) : null,
  ]);
  return { gameLink, positionLink, fen, pgn, review };
}
