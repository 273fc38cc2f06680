// What a source says of a position.

/** @import { MoveStats } from "../../api/malpan.js" */
/** @import { Explored, FoundGame, GameSet } from "../../services/explorer/game-set.js" */
/** @import { RatingBook } from "../../services/explorer/rating-book.js" */

/**
 * @typedef {object} Findings
 * @property {MoveStats[]} moves
 * @property {number} played The games that went on from it, of which each move has a share.
 * @property {number} reached The library's games that have it.
 * @property {FoundGame[]} latest
 */

const LATEST = 8;

/** @param {FoundGame[]} games One pass, since there may be tens of thousands. */
function latestOf(games) {
  /** @type {(a: FoundGame, b: FoundGame) => boolean} */
  const isLater = ({ entry: a }, { entry: b }) =>
    a.date === b.date ? a.updated > b.updated : a.date > b.date;
  /** @type {FoundGame[]} */
  const latest = [];
  for (const game of games) {
    let place = latest.length;
    while (place > 0 && isLater(game, latest[place - 1])) place--;
    if (place === LATEST) continue;
    latest.splice(place, 0, game);
    latest.splice(LATEST);
  }
  return latest;
}

/**
 * @param {GameSet} set
 * @param {Explored} position
 * @returns {Findings}
 */
export function findInGames(set, position) {
  const moves = set.movesAt(position);
  const games = set.gamesAt(position);
  const played = moves.reduce((sum, move) => sum + move.games, 0);
  return { moves, played, reached: games.length, latest: latestOf(games) };
}

/**
 * @param {RatingBook} book
 * @param {number} rating
 * @param {Explored} position
 * @returns {Findings}
 */
export function findInBook({ coach }, rating, { rules, fen }) {
  const { games, moves } = coach.ratingBookAt({ rules, fen, rating, san: true });
  return { moves, played: games, reached: 0, latest: [] };
}
