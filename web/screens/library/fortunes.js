// Which games against the computer count in the player's record.

/** @import { Game, SavedGame } from "../../api/malpan.js" */
import { computerStalled } from "../../services/games/stall.js";

/** @typedef {"won" | "drawn" | "lost"} Fortune */

/**
 * How a game went for the player, as it was played and whatever has been written on it since. Null
 * if it says nothing of their strength.
 *
 * @param {Game} game One that may be overwritten.
 * @param {SavedGame} state
 * @returns {Fortune | null}
 */
export function earnedFortune(game, state) {
  try {
    game.restore(state);
  } catch (error) {
    if (Object(error).code === "invalid-saved-game") return null;
    throw error;
  }
  const saved = game.save();
  const { rules, fen, number, outcome, computer } = saved;
  if (!outcome || !computer || outcome.reason === "ended" || computerStalled(saved)) return null;
  const usual = rules !== "chess960" || number !== null;
  if (!usual || game.start({ rules, number: number ?? undefined }).fen !== fen) return null;
  if (outcome.winner === null) return "drawn";
  return outcome.winner === computer.side ? "lost" : "won";
}

/**
 * Each game once, though two tabs that wrote on it at once have left two records of it.
 *
 * @param {Game} game One that may be overwritten.
 * @param {any[]} records
 */
export function resultsOf(game, records) {
  const states = new Map(records.map((record) => [JSON.stringify(record?.state), record?.state]));
  return [...states.values()].map((state) => ({
    level: state?.computer?.level,
    fortune: earnedFortune(game, state),
  }));
}
