/** @import { Game, Snapshot } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
import { OTHER_SIDE } from "../../services/base/sides.js";

/**
 * While the computer is to move, the board is still the player's, for a premove.
 *
 * @param {Game} game
 * @param {Snapshot} snapshot
 * @returns {Omit<BoardView, "bottom">}
 */
export function positionOf(game, snapshot) {
  const { fen, turn, lastMove, attackedKings, hint, description, rules, score } = snapshot;
  const waits = snapshot.computerToMove || snapshot.friendToMove;
  return {
    ...{ fen, lastMove, attackedKings, hint, description, rules, score },
    turn: snapshot.computerToMove ? OTHER_SIDE[turn] : turn,
    pieces: game.pieces(),
    destinations: waits ? game.premoves() : game.destinations(),
    legalMoves: waits ? [] : game.legalMoves(),
    active: snapshot.phase === "playing",
    premoving: snapshot.computerToMove,
  };
}
