// Which games are the player's, by the names that they have said are theirs.

/** @import { Side } from "../../api/malpan.js" */
/** @import { Summary } from "../storage/record.js" */
import { keyOfName, lastOfEach, profile, saveProfile } from "../storage/profile.js";

const SAMPLE = 400;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export const myNames = () => profile().names.flatMap(({ name, isMine }) => (isMine ? name : []));

/**
 * For a list of games, so that the names are read once.
 *
 * @returns {(game: Summary) => Side | null} Null for other people's game, or one against oneself.
 */
export function ownSideFinder() {
  const mine = new Set(myNames().map(keyOfName));
  return ({ side, kind, white, black }) => {
    if (kind !== "import" || mine.size === 0) return side;
    const [isWhite, isBlack] = [white, black].map((name) => mine.has(keyOfName(name)));
    if (isWhite === isBlack) return null;
    return isWhite ? "white" : "black";
  };
}

/** @param {Summary} game */
export const ownSideOf = (game) => ownSideFinder()(game);

/**
 * @param {string[]} mine
 * @param {string[]} [others] They are not proposed again.
 */
export function claimNames(mine, others = []) {
  const updated = Date.now();
  const claims = [...others, ...mine].map((name) => ({
    name,
    isMine: mine.includes(name),
    updated,
  }));
  const names = lastOfEach([...profile().names, ...claims], ({ name }) => keyOfName(name));
  return saveProfile({ names });
}

/**
 * @param {Summary[]} games
 * @returns {{ name: string, count: number }[]} Their players, the commonest first.
 */
export function playersIn(games) {
  /** @type {Map<string, { name: string, count: number }>} */
  const players = new Map();
  for (const { white, black } of games) {
    for (const name of [white, black].filter(Boolean)) {
      const player = players.get(keyOfName(name)) ?? { name, count: 0 };
      players.set(keyOfName(name), player);
      player.count++;
    }
  }
  return [...players.values()].sort((a, b) => b.count - a.count);
}

/**
 * False if nobody is in even a quarter of a sample. Counting the players of a large database is
 * slow. Steps of the golden ratio fall in with no pattern in the games' order.
 *
 * @param {Summary[]} games
 */
function mayShareAPlayer(games) {
  if (games.length <= SAMPLE) return true;
  const at = (/** @type {number} */ step) => Math.floor(((step * GOLDEN) % 1) * games.length);
  const sample = Array.from({ length: SAMPLE }, (_, step) => games[at(step)]);
  return playersIn(sample)[0]?.count >= SAMPLE / 4;
}

/**
 * Whoever is in most of the games that are not yet the player's, and in half at least. There are
 * two of a game or a match.
 *
 * @param {Summary[]} games Of one import.
 */
export function proposedNames(games) {
  const sideOf = ownSideFinder();
  const unclaimed = games.filter((game) => game.kind === "import" && !sideOf(game));
  if (!mayShareAPlayer(unclaimed)) return [];
  const answered = new Set(profile().names.map(({ name }) => keyOfName(name)));
  const players = playersIn(unclaimed);
  // A few strangers' games among the player's own are no reason to ask.
  const least = Math.max(players[0]?.count ?? 0, unclaimed.length / 2, games.length / 10);
  const commonest = players.filter(({ count }) => count >= least);
  return commonest.length > 2 ? [] : commonest.filter(({ name }) => !answered.has(keyOfName(name)));
}
