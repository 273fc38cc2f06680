// Playing a friend by link. Each link carries the whole game, from its sender's side.

/** @import { Malpan, SavedGame, Side } from "../../api/malpan.js" */
import { OTHER_SIDE, readSide } from "../base/sides.js";
import { LinkError, writeLink } from "./codec.js";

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
  const side = readSide(to);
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
