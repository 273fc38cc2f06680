// Whose games the explorer counts.

/** @import { Side } from "../../api/malpan.js" */
/** @import { Entry } from "../storage/record.js" */
import { readSide, SIDES } from "../base/sides.js";
import { collectionsOf } from "../library/collections.js";
import { myGamesAmong } from "../report/my-games.js";
import { keyOfName } from "../storage/profile.js";
import { isDraft } from "../storage/record.js";

const KINDS = /** @type {const} */ (["book", "mine", "all", "player", "collection"]);

/**
 * @typedef {object} Source
 * @property {(typeof KINDS)[number]} kind
 * @property {Side | ""} side The colour that the player had, in `mine` and `player`. "" is either.
 * @property {string} name The player's or the collection's.
 */

/** @param {Source} source For an address, or the tab's state. */
export const writeSource = ({ kind, side, name }) => `${kind}:${side}:${name}`;

/**
 * @param {unknown} text
 * @returns {Source | null}
 */
export function readSource(text) {
  const [, written, side, name] = /^(\w+):(\w*):(.*)$/s.exec(String(text)) ?? [];
  const kind = KINDS.find((each) => each === written);
  return kind ? { kind, side: readSide(side) ?? "", name } : null;
}

/** @param {Entry} entry */
export const isExplored = (entry) => !entry.damaged && !isDraft(entry);

/**
 * @param {Entry[]} entries
 * @param {Source} source
 */
export function gamesOfSource(entries, { kind, side, name }) {
  const sides = side ? [side] : SIDES;
  const games = entries.filter(isExplored);
  if (kind === "mine") {
    return myGamesAmong(games).flatMap((game) => (sides.includes(game.side) ? game.entry : []));
  }
  if (kind === "collection") return games.filter((entry) => collectionsOf(entry).includes(name));
  if (kind === "player") {
    const key = keyOfName(name);
    if (key === "") return [];
    return games.filter((entry) => sides.some((each) => keyOfName(entry[each]) === key));
  }
  return kind === "all" ? games : [];
}
