/** @import { BoardView } from "../board/board.js" */
/** @import { Game } from "../lib/malpan.js" */
import { OTHER_SIDE } from "../base/sides.js";

/**
 * While the computer is to move, the board is still the player's, for a premove.
 *
 * @param {Game} game
 * @returns {BoardView}
 */
export function viewOf(game) {
  const snapshot = game.snapshot();
  const { computerToMove, friendToMove, turn } = snapshot;
  return {
    ...snapshot,
    turn: computerToMove ? OTHER_SIDE[turn] : turn,
    pieces: game.pieces(),
    destinations: computerToMove || friendToMove ? game.premoves() : game.destinations(),
    active: snapshot.phase === "playing",
    premoving: computerToMove,
    premove: null,
  };
}
