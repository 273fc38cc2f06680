/** @import { GameSet } from "../explorer/game-set.js" */
/** @import { Edit, Repertoire } from "./repertoire.js" */
import { isOwn } from "../storage/repertoire.js";
import { adding } from "./edits.js";

/** A move of fewer games is no habit. */
export const FEWEST_GAMES = 3;
const DEEPEST_PLY = 24;

/**
 * The lines that the player's games keep repeating. Where the repertoire has a move of the player's
 * it stands, and elsewhere the commonest is taken. A line ends with a move of the player's.
 *
 * @param {Repertoire} repertoire
 * @param {GameSet} games The player's, with that colour.
 */
export function habitsOf(repertoire, games) {
  const { graph, side } = repertoire;
  /** @type {Map<string, boolean>} */
  const found = new Map();
  /** @type {Edit[]} */
  const edits = [];

  /** @type {(line: string[]) => boolean} Whether a move of the player's follows. */
  const follow = (line) => {
    const epd = graph.positionsAlong(line)[line.length];
    if (found.has(epd) || line.length >= DEEPEST_PLY) return found.get(epd) ?? false;
    found.set(epd, false);
    const common = games.movesAt({ fen: epd }).filter(({ games }) => games >= FEWEST_GAMES);
    const isOurs = isOwn(side, epd);
    const tried = isOurs ? [...repertoire.movesAt(epd), ...common].slice(0, 1) : common;
    const kept = tried.filter(({ move }) => follow([...line, move]) || isOurs);
    edits.push(...kept.map(({ move }) => adding(epd, move)));
    found.set(epd, kept.length > 0);
    return kept.length > 0;
  };
  follow([]);
  return edits;
}
