/** @import { Context } from "../../services/context.js" */
/** @import { Departure } from "../../services/repertoire/departures.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
/** @import { Entry } from "../../services/storage/record.js" */
import { numbered } from "../../services/games/line.js";
import { departureOf } from "../../services/repertoire/departures.js";
import { myGames } from "../../services/report/my-games.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { entryOf, isRecord } from "../../services/storage/record.js";
import { playedOf } from "./cursor.js";

const AT_ONCE = 20;

/** The player's games with one colour, the newest first, and where each left the repertoire. */
export class Games {
  /** @type {{ entry: Entry, departure: Departure | null, line: string }[] | null} Null until they are read. */
  rows = null;
  total = 0;
  #context;
  /** @type {Repertoire | null} */
  #repertoire = null;
  #revision = 0;
  #wanted = AT_ONCE;
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    context.library.listenToFinished(() => this.#read());
  }

  /** The rows, with the games that left the repertoire by the same moves under the newest of them. */
  get groups() {
    /** @type {Map<string, { departure: Departure | null, line: string, entries: Entry[] }>} */
    const groups = new Map();
    for (const { entry, departure, line } of this.rows ?? []) {
      const key = departure ? `${departure.kind} ${departure.moves}` : entry.id;
      const group = groups.get(key) ?? { departure, line, entries: [] };
      groups.set(key, group);
      group.entries.push(entry);
    }
    return [...groups.values()];
  }

  /** @param {Repertoire | null} repertoire Null while they are not on show. */
  follow(repertoire) {
    const isAnother = repertoire !== this.#repertoire;
    if (isAnother) [this.rows, this.#wanted] = [null, AT_ONCE];
    this.#repertoire = repertoire;
    if (isAnother || this.#revision !== repertoire?.revision) this.#read();
  }

  showMore() {
    this.#wanted += AT_ONCE;
    return this.#read();
  }

  async #read() {
    const [repertoire, turn] = [this.#repertoire, ++this.#turn];
    if (!repertoire) return;
    const { library, malpan, redraw } = this.#context;
    this.#revision = repertoire.revision;
    const read = async () => {
      const ids = (await myGames(library))
        .filter(({ entry, side }) => side === repertoire.side && entry.rules === "standard")
        .map(({ entry }) => entry.id);
      return { total: ids.length, records: await library.getMany(ids.slice(0, this.#wanted)) };
    };
    const found = await orFailure(read());
    if (turn !== this.#turn || found instanceof StorageError) return;
    this.total = found.total;
    this.rows = found.records.filter(isRecord).map((record) => {
      const departure = departureOf(repertoire, record);
      // The same move may leave it in several lines.
      const before = playedOf(malpan, departure?.moves.slice(0, -1) ?? []);
      return { entry: entryOf(record), departure, line: before.map(numbered).join(" ") };
    });
    redraw();
  }
}
