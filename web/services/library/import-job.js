/** @import { Context } from "../context.js" */
/** @import { Kind, KindName } from "./backup-kinds.js" */
/** @import { Values } from "../storage/values.js" */
/** @import { Trouble } from "../storage/failure.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Entry } from "../storage/record.js" */
import { newId } from "../base/digest.js";
import { addToGroup } from "../base/lists.js";
import { letPageRun } from "../base/slices.js";
import { orFailure } from "../storage/failure.js";
import { RECORDS_AT_ONCE } from "../storage/values.js";
import { t } from "./words.js";

const CHARACTERS_AT_ONCE = 4_000_000;
/** How long the work may keep the page waiting, in milliseconds. */
const SLICE = 12;
const MOST_REMARKS = 100;

/**
 * @typedef {Pick<Context, "malpan" | "coach" | "library"> & { kinds: Kind[] }} Stores
 *
 * @typedef {object} Step What one game does to the library.
 * @property {string[]} reads The ids whose values it needs.
 * @property {number} size Of its PGN.
 * @property {(values: Values) => { added: string } | "updated" | "duplicates"} take Says what it
 *   has done, with the id of a game that it has added.
 */

/**
 * The imports that still have games in the list, the latest first. A shelf's name says which
 * import filled it.
 *
 * @param {Entry[]} entries
 */
export function pastImports(entries) {
  /** @type {Map<string, Entry[]>} */
  const imports = new Map();
  let [shelf, job] = ["", ""];
  for (const entry of entries) {
    if (entry.kind !== "import") continue;
    // A shelf's games mostly stand together.
    if (entry.shelf !== shelf) job = /^(.+)-\d{4,}$/.exec(entry.shelf)?.[1] ?? "";
    ({ shelf } = entry);
    if (job) addToGroup(imports, job, entry);
  }
  const timeOf = (/** @type {Entry[]} */ games) => games.at(-1)?.updated ?? 0;
  return [...imports]
    .map(([id, games]) => ({ id, games, time: timeOf(games) }))
    .sort((a, b) => b.time - a.time);
}

/** One import or restore. It stores games some hundreds at a time, and counts what has landed. */
export class ImportJob {
  /** @type {string[]} */
  addedIds = [];
  updated = 0;
  duplicates = 0;
  failed = 0;
  /** Games that failed after some good moves. */
  partial = 0;
  /** Games, cards and results that only this tab has, because storage has never opened. */
  unsaved = 0;
  /** @type {Map<KindName, number>} All but games. */
  restored = new Map();
  /** @type {string[]} */
  remarks = [];
  unlisted = 0;
  /** @type {Set<string>} */
  encodings = new Set();
  /** @type {"cancelled" | Trouble | null} */
  stopped = null;
  /** Whether another tab's import must end first. */
  isWaiting = false;
  /** From 0 to 1, of all its files. */
  fraction = 0;
  /** The time that all its games bear, so that they keep their order. */
  began = Date.now();
  #library;
  #onProgress;
  #name = newId();
  #filed = 0;
  /** @type {Step[]} */
  #waiting = [];
  #characters = 0;
  #sliceEnd = 0;
  /** The fractions of the whole that come before the file in hand, and that are in it. */
  #file = { start: 0, share: 0 };

  /**
   * @param {Library} library
   * @param {() => void} onProgress
   */
  constructor(library, onProgress = () => {}) {
    this.#library = library;
    this.#onProgress = onProgress;
  }

  get added() {
    return this.addedIds.length;
  }

  /** @param {boolean} isWaiting */
  setWaiting(isWaiting) {
    this.isWaiting = isWaiting;
    this.#onProgress();
  }

  /** The id and the shelf of its next new game. Both sort in the order that they are given. */
  nextPlace() {
    const number = this.#filed++;
    const shelf = String(Math.floor(number / RECORDS_AT_ONCE)).padStart(4, "0");
    return {
      id: this.#name + number.toString(36).padStart(5, "0"),
      shelf: `${this.#name}-${shelf}`,
    };
  }

  /** @param {number} share The next file's, of the whole. */
  beginFile(share) {
    this.#file = { start: this.#file.start + this.#file.share, share };
  }

  /**
   * To be awaited between games.
   *
   * @param {number} fraction Of the file in hand.
   * @returns {Promise<boolean>} Whether to go on.
   */
  async proceed(fraction) {
    this.fraction = this.#file.start + fraction * this.#file.share;
    if (this.#waiting.length >= RECORDS_AT_ONCE || this.#characters > CHARACTERS_AT_ONCE) {
      await this.store();
    }
    if (performance.now() > this.#sliceEnd) {
      this.#onProgress();
      await letPageRun();
      this.#sliceEnd = performance.now() + SLICE;
    }
    return this.stopped === null;
  }

  /** @type {(name: KindName, count: number) => void} */
  countRestored(name, count) {
    if (count > 0) this.restored.set(name, (this.restored.get(name) ?? 0) + count);
  }

  /** @param {Step} step */
  queue(step) {
    this.#waiting.push(step);
    this.#characters += step.size;
  }

  /**
   * @param {string} source A file's name, or "" for pasted text.
   * @param {string} remark
   */
  remark(source, remark) {
    if (this.remarks.length >= MOST_REMARKS) this.unlisted++;
    else this.remarks.push(source ? `${source}: ${remark}` : remark);
  }

  /** Takes the steps that wait. */
  async store() {
    const steps = this.#waiting.splice(0);
    this.#characters = 0;
    if (steps.length === 0) return;
    /** @type {ReturnType<Step["take"]>[]} */
    let outcomes = [];
    const failure = await orFailure(
      this.#library.change(
        steps.flatMap(({ reads }) => reads),
        (values) => {
          outcomes = steps.map(({ take }) => take(values));
        },
      ),
    );
    if (failure && this.#library.hasOpened) throw failure;
    for (const outcome of outcomes) {
      if (failure && outcome !== "duplicates") this.unsaved++;
      else if (typeof outcome === "string") this[outcome]++;
      else this.addedIds.push(outcome.added);
    }
  }

  summary() {
    const { stopped } = this;
    const reasons = /** @type {const} */ ({
      cancelled: "importCancelled",
      full: "importFull",
      blocked: "importBlocked",
      unreadable: "importBlocked",
    });
    /** @type {(key: Parameters<typeof t>[0], count: number) => string | false} */
    const counted = (key, count) => count > 0 && t(key, { count });
    const unusual = [...this.encodings].filter((name) => !/^utf-8$/i.test(name));
    const lines = [
      stopped && t(reasons[stopped]),
      t("gamesAdded", { count: this.added }),
      counted("gamesUpdated", this.updated),
      ...[...this.restored].map(([name, count]) => counted(`${name}Restored`, count)),
      counted("duplicatesSkipped", this.duplicates),
      counted("gamesFailed", this.failed),
      counted("heldInTab", this.unsaved),
      unusual.length > 0 && t("readAs", { encoding: unusual.join(", ") }),
    ];
    return lines.filter(Boolean).join(" ");
  }
}
