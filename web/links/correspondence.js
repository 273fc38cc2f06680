// Playing a friend by link. Each link carries the whole game, from its sender's side.

/** @import { Malpan, SavedGame, Side } from "../lib/malpan.js" */
import { OTHER_SIDE, SIDES } from "../base/sides.js";
import { LinkError, writeLink } from "./codec.js";

/**
 * @param {string} link The game's name in links.
 * @param {Side} side The player's.
 */
export const friendGameId = (link, side) => `friend-${link}-${side}`;

/**
 * @param {string} game
 * @param {SavedGame} saved
 */
export function writePlayLink(game, { rules, fen, number, moves, outcome, friend }) {
  return writeLink("play", { game, to: friend, rules, fen, number, moves, outcome });
}

/**
 * The game as its receiver would save it. The engine throws if it is no legal game.
 *
 * @param {Malpan} malpan
 * @param {Record<string, any>} content
 * @returns {{ link: string, side: Side, sent: SavedGame }}
 */
export function readPlayLink(malpan, { game: link, to, rules, fen, number, moves, outcome }) {
  const side = SIDES.find((each) => each === to);
  if (!side || typeof link !== "string" || !/^[a-z\d]{1,40}$/.test(link)) {
    throw new LinkError("linkMangled");
  }
  const game = malpan.createGame();
  try {
    game.restore({ version: 1, rules, fen, number, moves, outcome, friend: OTHER_SIDE[side] });
    return { link, side, sent: game.save() };
  } finally {
    game.dispose();
  }
}

/**
 * How a link's game stands to the saved one.
 *
 * @param {SavedGame} kept
 * @param {SavedGame} sent
 * @param {boolean} friendToMove In the saved game.
 * @returns {"same" | "older" | "reply" | "resignation" | "ahead" | "contradiction"}
 */
export function compareGames(kept, sent, friendToMove) {
  const shared = sent.moves.slice(0, kept.moves.length);
  const sameStart = kept.rules === sent.rules && kept.fen === sent.fen;
  if (!sameStart || shared.some((move, ply) => move !== kept.moves[ply])) return "contradiction";

  const added = sent.moves.length - kept.moves.length;
  const sameEnd = JSON.stringify(sent.outcome) === JSON.stringify(kept.outcome);
  if (added === 0 && sameEnd) return "same";
  if (kept.outcome) return added <= 0 && !sent.outcome ? "older" : "contradiction";

  const resigned = sent.outcome?.reason === "resignation";
  if (resigned && sent.outcome?.winner === sent.friend) return "contradiction";
  // A resignation can cross a move in the post.
  if (added < 0) return resigned ? "resignation" : sent.outcome ? "contradiction" : "older";
  if (added === 0) return sent.outcome ? "reply" : "same";
  return added === 1 && friendToMove ? "reply" : "ahead";
}
