/** @import { Side } from "../../api/malpan.js" */
/** @import { Path } from "../../services/studies/tree-cursor.js" */
import { SIDES } from "../../services/base/sides.js";
import {
  saveTabState,
  saveUnsavedGame,
  tabState,
  unsavedGame,
} from "../../services/storage/tab-state.js";

/** @typedef {{ id: string | null, path: Path, bottom: Side }} Place The id is null until it is saved. */

/** So many games are found as they were left, by Back and Forward. */
const REMEMBERED = 20;

/** @param {any} place */
const isPlace = (place) =>
  Number.isInteger(place?.path?.ply) &&
  Array.isArray(place.path.variations) &&
  place.path.variations.every(Array.isArray) &&
  SIDES.includes(place.bottom);

/** What the tab keeps: its own board, and where each game was left. It works without storage too. */
export class Places {
  /**
   * The saved game that the tab's board has become, if it has.
   *
   * @type {string | null}
   */
  boardId;
  /** Its game until then. */
  boardPgn = unsavedGame();
  /** @type {unknown} The panel's tab. */
  tab;
  /** @type {Place[]} The latest first. */
  #places;
  #written = "";

  constructor() {
    const { id, places, tab } = Object(tabState().analysis);
    this.boardId = typeof id === "string" ? id : null;
    this.#places = Array.isArray(places) ? places.filter(isPlace) : [];
    this.tab = tab;
  }

  /**
   * @param {string | null} id
   * @param {string | null} pgn
   */
  setBoard(id, pgn) {
    [this.boardId, this.boardPgn] = [id, pgn];
    saveUnsavedGame(pgn);
  }

  /** @param {string | null} id */
  find(id) {
    return this.#places.find((place) => place.id === id);
  }

  /**
   * @param {Place} place
   * @param {string} tab
   */
  save(place, tab) {
    const others = this.#places.filter(({ id }) => id !== place.id);
    this.#places = [place, ...others].slice(0, REMEMBERED);
    const analysis = { id: this.boardId, places: this.#places, tab };
    const text = JSON.stringify(analysis);
    if (text !== this.#written) saveTabState({ analysis });
    this.#written = text;
  }
}
