/** @import { Side } from "../../api/malpan.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */
import { SIDES } from "../../services/base/sides.js";
import { entryOf } from "../../services/storage/record.js";
import { playerOf, playersOf } from "../../services/storage/titles.js";
import { percentOf } from "./sayings.js";

/** @typedef {NonNullable<ReturnType<typeof summaryOf>>} Summary */

/**
 * Each side's accuracy and kinds of move, the key moments, and the points of the graph.
 *
 * @param {ReviewedGame} game
 */
export function summaryOf(game) {
  const { review, moves } = game;
  if (!review) return null;
  const entry = entryOf(game.record);
  /** @param {Side} side */
  const figuresOf = (side) => {
    const counts = { best: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
    for (const [place, { judgement, move, best }] of review.moves.entries()) {
      if (moves[place].side === side && (judgement || move === best)) counts[judgement ?? "best"]++;
    }
    return {
      side,
      name: playerOf(entry, side),
      accuracy: percentOf(review.accuracy[side]),
      counts,
    };
  };
  return {
    players: playersOf(entry),
    sides: SIDES.map(figuresOf),
    errors: game.errors(),
    moments: review.keyMoments.map((place) => ({
      ply: place + 1,
      name: game.nameAt(place),
      judgement: review.moves[place].judgement ?? "mistake",
    })),
    points: game.ids.map((_, ply) => ({
      chance: game.chanceAt(ply) ?? 50,
      judgement: review.moves[ply - 1]?.judgement ?? null,
    })),
  };
}
