/** @import { Explorer, Rules } from "../../api/malpan.js" */
/** @import { Entry } from "../storage/record.js" */

/** @typedef {{ rules?: Rules, fen: string }} Explored A position. */
/** @typedef {{ entry: Entry, ply: number }} FoundGame With where it first has the position. */

/** Some of the library's games, as they were when they were picked. It answers at once. */
export class GameSet {
  #explorer;
  #among;
  /** @type {Entry[]} */
  #entries;

  /**
   * @param {Explorer} explorer
   * @param {Entry[]} entries
   * @param {(entry: Entry) => number | undefined} numberOf In the explorer.
   */
  constructor(explorer, entries, numberOf) {
    this.#explorer = explorer;
    this.#among = new Uint8Array(explorer.size());
    this.#entries = Array(explorer.size());
    for (const entry of entries) {
      const number = numberOf(entry);
      if (number === undefined) continue;
      this.#among[number] = 1;
      this.#entries[number] = entry;
    }
  }

  /** @param {Explored} position The most played first, each with its SAN. */
  movesAt({ rules, fen }) {
    return this.#explorer.at(fen, { rules, among: this.#among, san: true });
  }

  /**
   * @param {Explored} position
   * @returns {FoundGame[]}
   */
  gamesAt({ rules, fen }) {
    const places = this.#explorer.gamesAt(fen, { rules, among: this.#among });
    return places.map(({ game, ply }) => ({ entry: this.#entries[game], ply }));
  }
}
