/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { Item } from "./round.js" */
import { SIDES } from "../../services/base/sides.js";
import { ReviewedGame } from "../../services/review/reviewed-game.js";

/** @param {string} [list] "3,17" */
const placesIn = (list = "") => list.split(",").filter(Boolean).map(Number);

/**
 * The marked moves that an address names, or all of the player's if it names none. Throws if the
 * engine cannot read the game.
 *
 * @param {{ malpan: Malpan, coach: Coach }} engine
 * @param {GameRecord} record
 * @param {Address["query"]} query
 * @returns {Item[]}
 */
export function retriesOf(engine, record, { moves, seen }) {
  const game = new ReviewedGame(engine, record);
  const marked = game.errors(SIDES);
  const places = moves ? placesIn(moves).filter((place) => marked.includes(place)) : game.errors();
  const items = [...new Set(places)].map((place) => ({
    mark: String(place),
    exercise: game.exerciseAt(place),
    seen: placesIn(seen).includes(place),
  }));
  game.dispose();
  return items;
}
