/** @import { Side } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Departure } from "../../services/repertoire/departures.js" */
import { departureOf } from "../../services/repertoire/departures.js";
import { openRepertoiresIfAny } from "../../services/repertoire/repertoires.js";
import { myGamesAmong } from "../../services/report/my-games.js";
import { orFailure } from "../../services/storage/failure.js";
import { entryOf, isRecord } from "../../services/storage/record.js";

/** Where the game on show left the repertoire, if it is the player's and they have one. */
export class DepartureController {
  /** @type {{ side: Side, departure: Departure } | null} */
  found = null;
  #context;
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {string | null | undefined} id A saved game's. */
  async read(id) {
    const turn = ++this.#turn;
    this.found = null;
    const record = id && (await orFailure(this.#context.library.get(id)));
    if (!isRecord(record)) return;
    const [mine] = myGamesAmong([entryOf(record)]);
    const repertoires = mine && (await openRepertoiresIfAny(this.#context));
    if (!repertoires || turn !== this.#turn) return;
    const departure = departureOf(repertoires.bySide[mine.side], record);
    this.found = departure && { side: mine.side, departure };
    this.#context.redraw();
  }
}
