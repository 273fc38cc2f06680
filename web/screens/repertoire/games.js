/** @import { Context } from "../../services/context.js" */
/** @import { Departure } from "../../services/repertoire/departures.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
/** @import { Entry } from "../../services/storage/record.js" */
import { departureOf } from "../../services/repertoire/departures.js";
import { myGames } from "../../services/report/my-games.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { entryOf, isRecord } from "../../services/storage/record.js";

const AT_ONCE = 20;

/** The player's games with one colour, the newest first, and where each left the repertoire. */
export class Games {
  /** @type {{ entry: Entry, departure: Departure | null }[] | null} Null until they are read. */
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
    const { library, redraw } = this.#context;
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
    this.rows = found.records.filter(isRecord).map((record) => ({
      entry: entryOf(record),
      departure: departureOf(repertoire, record),
    }));
    redraw();
  }
}
