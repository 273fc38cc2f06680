/** @import { Side } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Edit } from "./repertoire.js" */
import { SIDES } from "../base/sides.js";
import { loadRatingBook } from "../explorer/rating-book.js";
import { orFailure, StorageError } from "../storage/failure.js";
import {
  positionId,
  REPERTOIRE_VERSION,
  RepertoireStore,
  readPositionId,
} from "../storage/repertoire.js";
import { Repertoire } from "./repertoire.js";

/** @typedef {{ id: string, change: Edit[1], time: number }} Waiting Only the player's work has a time. */

/** Each write makes work for other tabs, so what the page can find anew waits. In milliseconds. */
const GATHER = 2000;

/** @type {WeakMap<Library, Promise<Repertoires | null>>} */
const opened = new WeakMap();

/**
 * The tab's one pair. It is null, and is tried again later, if the coach or storage cannot be had.
 *
 * @param {Context} context
 */
export function openRepertoires(context) {
  const open = async () => {
    const coach = await context.coach.load().catch(() => null);
    const repertoires = coach && new Repertoires(context, coach);
    if (await repertoires?.open()) return repertoires;
    opened.delete(context.library);
    return null;
  };
  const opening = opened.get(context.library) ?? open();
  opened.set(context.library, opening);
  return opening;
}

/** @param {Context} context The same, but null for a player who has none, with nothing fetched. */
export async function openRepertoiresIfAny(context) {
  if (opened.has(context.library)) return openRepertoires(context);
  const stored = await orFailure(RepertoireStore.shared.positions());
  return stored instanceof StorageError || stored.length === 0 ? null : openRepertoires(context);
}

/** White's repertoire and Black's, kept in step with storage and so with other tabs. */
export class Repertoires {
  coach;
  /** @type {Record<Side, Repertoire>} */
  bySide;
  /** Whether the book of what each rating plays is here. */
  hasBook = false;
  /** Hears that another tab, or a backup, has changed them. */
  onReplaced = () => {};
  #context;
  #store = RepertoireStore.shared;
  /** What was written from here is in memory already. */
  #written = new WeakSet();
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();
  /** @type {Waiting[]} */
  #waiting = [];
  /** @type {Set<Waiting>} The player's work, until the store has it. */
  #unsaved = new Set();
  #timer = 0;
  /** @type {Set<string> | null} The positions that must be read again. Null for all. */
  #stale = new Set();
  #isReading = false;

  /**
   * @param {Context} context
   * @param {Coach} coach
   */
  constructor(context, coach) {
    this.#context = context;
    this.coach = coach;
    const [white, black] = SIDES.map(
      (side) =>
        new Repertoire(side, coach.createRepertoire(side), (edits, isWork) =>
          this.#save(side, edits, isWork),
        ),
    );
    this.bySide = { white, black };
    context.tab.on("pagehide", () => this.#noteUnsaved());
  }

  async open() {
    const stopListening = this.#store.listen((changed, ids) => {
      if (!changed?.every((position) => this.#written.has(position))) this.#read(ids);
    });
    const isRead = await this.#read(null);
    if (!isRead) stopListening();
    return isRead;
  }

  /** Only odds need it, so nothing else waits for it. */
  async loadBook() {
    this.hasBook ||= await loadRatingBook(this.#context);
    return this.hasBook;
  }

  /** Settles when storage has taken every edit so far, or has refused it. */
  whenSaved() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const edits = this.#waiting.splice(0);
    // One write at a time, so that what storage will not take is held with every edit in it.
    if (edits.length > 0) this.#writing = this.#writing.then(() => orFailure(this.#write(edits)));
    return this.#writing;
  }

  /** @param {string[] | null} ids */
  #markStale(ids) {
    if (ids) for (const id of ids) this.#stale?.add(id);
    else this.#stale = null;
  }

  /** @param {string[] | null} changed */
  async #read(changed) {
    this.#markStale(changed);
    if (this.#isReading) return true;
    this.#isReading = true;
    try {
      while (this.#stale?.size !== 0) {
        const writing = this.whenSaved();
        await writing;
        const ids = this.#stale && [...this.#stale];
        this.#stale = new Set();
        const stored = await orFailure(this.#store.positions(ids));
        // An edit may have been made meanwhile, which this lacks.
        if (stored instanceof StorageError || writing !== this.whenSaved()) this.#markStale(ids);
        else for (const side of SIDES) this.bySide[side].replace(stored, ids);
        if (stored instanceof StorageError) return false;
      }
    } finally {
      this.#isReading = false;
    }
    this.onReplaced();
    return true;
  }

  /**
   * @param {Side} side
   * @param {Edit[]} edits
   * @param {boolean} isWork
   */
  #save(side, edits, isWork) {
    for (const [epd, change] of edits) {
      const edit = { id: positionId(side, epd), change, time: isWork ? Date.now() : 0 };
      this.#waiting.push(edit);
      if (isWork) this.#unsaved.add(edit);
    }
    if (isWork) this.whenSaved();
    else this.#timer ||= setTimeout(() => this.whenSaved(), GATHER);
  }

  /** @param {Waiting[]} edits */
  async #write(edits) {
    const ids = edits.map(({ id }) => id);
    const writing = this.#store.update(ids, (stored, place) => {
      const { id, change, time } = edits[place];
      const updated = Math.max(time, stored?.updated ?? 0);
      const position = {
        version: REPERTOIRE_VERSION,
        id,
        moves: change(stored?.moves ?? []),
        updated,
      };
      this.#written.add(position);
      return position;
    });
    await writing.finally(() => {
      for (const edit of edits) this.#unsaved.delete(edit);
    });
  }

  #noteUnsaved() {
    const times = new Map([...this.#unsaved].map(({ id, time }) => [id, time]));
    const positions = [...times].map(([id, updated]) => {
      const { side, epd } = readPositionId(id);
      return { version: REPERTOIRE_VERSION, id, moves: this.bySide[side].movesAt(epd), updated };
    });
    if (positions.length > 0) this.#store.noteInJournal(positions);
  }
}
