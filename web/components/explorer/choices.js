/** @import { Source } from "../../services/explorer/sources.js" */
/** @import { Entry } from "../../services/storage/record.js" */
import { isExplored } from "../../services/explorer/sources.js";
import { language } from "../../services/i18n/catalogue.js";
import { collectionsOf } from "../../services/library/collections.js";
import { playersIn } from "../../services/library/own-side.js";
import { myGamesAmong } from "../../services/report/my-games.js";
import { keyOfName } from "../../services/storage/profile.js";

const SUGGESTIONS = 6;

/** The sources that a library offers. Each list is made when it is first asked for. */
export class Choices {
  entries;
  /** @type {string[] | null} */
  #collections = null;
  /** @type {{ name: string, count: number, key: string }[] | null} */
  #players = null;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
  }

  get collections() {
    this.#collections ??= [...new Set(this.entries.flatMap(collectionsOf))].sort((a, b) =>
      a.localeCompare(b, language(), { numeric: true }),
    );
    return this.#collections;
  }

  /** @returns {Source} The player's own games, or the book if they have none. */
  firstSource() {
    const games = myGamesAmong(this.entries);
    const side = games.every((game) => game.side === "black") ? "black" : "white";
    return games.length > 0
      ? { kind: "mine", side, name: "" }
      : { kind: "book", side: "", name: "" };
  }

  /** @param {string} typed The commonest players that have its words, unless it is a whole name. */
  playersLike(typed) {
    this.#players ??= playersIn(this.entries.filter(isExplored)).map((player) => ({
      ...player,
      key: keyOfName(player.name),
    }));
    const whole = keyOfName(typed);
    if (this.#players.some(({ key }) => key === whole)) return null;
    const words = whole.split(/[\s,]+/);
    return this.#players
      .filter(({ key }) => words.every((word) => key.includes(word)))
      .slice(0, SUGGESTIONS);
  }
}
