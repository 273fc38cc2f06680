/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */

import { newId } from "../base/digest.js";
import { t } from "../i18n/i18n.js";

const GAMES_TO_A_SHELF = 250;
const CHARACTERS_TO_A_SHELF = 4_000_000;
/** How long the work may keep the page waiting, in milliseconds. */
const SLICE = 12;
const MOST_REMARKS = 100;

/** A timer would be slowed down in a hidden tab, but a message is not. */
function letPageRun() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).then(() => port1.close());
}

/** One import or restore: it stores games a shelf at a time, and keeps count. */
export class Intake {
  added = 0;
  duplicates = 0;
  failed = 0;
  cards = 0;
  /** @type {string[]} */
  remarks = [];
  unlisted = 0;
  /** @type {"cancelled" | "full" | null} */
  stopped = null;
  /** From 0 to 1, of the file in hand. */
  fraction = 0;
  /** The time that all its games bear, so that they keep their order. */
  began = Date.now();
  #library;
  #onProgress;
  #name = newId();
  #shelves = 0;
  /** @type {GameRecord[]} */
  #waiting = [];
  #characters = 0;
  #sliceEnd = 0;

  /**
   * @param {Library} library
   * @param {() => void} onProgress
   */
  constructor(library, onProgress) {
    this.#library = library;
    this.#onProgress = onProgress;
  }

  /**
   * To be awaited between games.
   *
   * @param {number} fraction
   * @returns {Promise<boolean>} Whether to go on.
   */
  async proceed(fraction) {
    this.fraction = fraction;
    const full =
      this.#waiting.length >= GAMES_TO_A_SHELF || this.#characters > CHARACTERS_TO_A_SHELF;
    if (full) await this.store();
    if (performance.now() > this.#sliceEnd) {
      this.#onProgress();
      await letPageRun();
      this.#sliceEnd = performance.now() + SLICE;
    }
    return this.stopped === null;
  }

  /** @param {Omit<GameRecord, "shelf">} record */
  add(record) {
    const shelf = `${this.#name}-${String(this.#shelves).padStart(4, "0")}`;
    this.#waiting.push({ ...record, shelf });
    this.#characters += record.pgn.length;
  }

  /**
   * @param {string} source A file's name, or "" for pasted text.
   * @param {string} remark
   */
  remark(source, remark) {
    if (this.remarks.length >= MOST_REMARKS) this.unlisted++;
    else this.remarks.push(source ? `${source}: ${remark}` : remark);
  }

  async store() {
    const records = this.#waiting.splice(0);
    this.#characters = 0;
    if (records.length === 0) return;
    this.#shelves++;
    if (await this.#library.add(records)) this.added += records.length;
    else this.stopped = "full";
  }

  summary() {
    const lines = [
      this.stopped && t(this.stopped === "full" ? "importFull" : "importCancelled"),
      t("gamesAdded", { count: this.added }),
      this.cards > 0 && t("cardsRestored", { count: this.cards }),
      this.duplicates > 0 && t("duplicatesSkipped", { count: this.duplicates }),
      this.failed > 0 && t("gamesFailed", { count: this.failed }),
    ];
    return lines.filter(Boolean).join(" ");
  }
}
