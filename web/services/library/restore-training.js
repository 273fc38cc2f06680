// The cards and the results of a backup, which are stored some hundreds at a time.

/** @import { Card } from "../storage/cards.js" */
/** @import { Result } from "../storage/progress.js" */
/** @import { ImportJob, Stores } from "./import-job.js" */
import { catchEngineError } from "../base/engine-error.js";
import { isCard } from "../storage/cards.js";
import { orFailure } from "../storage/failure.js";
import { isResult } from "../storage/progress.js";
import { RECORDS_AT_ONCE } from "../storage/values.js";
import { t } from "./words.js";

export class CardRestorer {
  count = 0;
  #stores;
  #job;
  #remark;
  /** @type {Card[]} */
  #waiting = [];

  /**
   * @param {Stores} stores
   * @param {ImportJob} job
   * @param {(text: string) => void} remark
   */
  constructor(stores, job, remark) {
    this.#stores = stores;
    this.#job = job;
    this.#remark = remark;
  }

  /** @param {unknown} card */
  async take(card) {
    const number = ++this.count;
    const replay = (/** @type {Card} */ { rules, fen, move }) =>
      this.#stores.malpan.createTree({ rules, fen, moves: [move] }).dispose();
    if (!isCard(card) || catchEngineError(() => replay(card)))
      this.#remark(t("backupCardDamaged", { number }));
    else if (this.#waiting.push(card) >= RECORDS_AT_ONCE) await this.store();
  }

  async store() {
    const { deck } = this.#stores;
    const cards = this.#waiting.splice(0);
    if (cards.length === 0) return;
    const restored = await orFailure(deck.restore(cards));
    if (typeof restored === "number") this.#job.cards += restored;
    else if (deck.store.hasOpened) throw restored;
    else this.#job.unsaved += cards.length;
  }
}

export class TrainingRestorer {
  count = 0;
  #store;
  #job;
  #remark;
  /** @type {Result[]} */
  #waiting = [];

  /**
   * @param {Stores} stores
   * @param {ImportJob} job
   * @param {(text: string) => void} remark
   */
  constructor({ results }, job, remark) {
    this.#store = results;
    this.#job = job;
    this.#remark = remark;
  }

  /** @param {unknown} result */
  async take(result) {
    const number = ++this.count;
    if (!isResult(result)) this.#remark(t("backupResultDamaged", { number }));
    else if (this.#waiting.push(result) >= RECORDS_AT_ONCE) await this.store();
  }

  async store() {
    const store = this.#store;
    const results = this.#waiting.splice(0);
    if (results.length === 0) return;
    const restored = await orFailure(store.merge(results));
    if (Array.isArray(restored)) this.#job.results += restored.length;
    else if (store.hasOpened) throw restored;
    else this.#job.unsaved += results.length;
  }
}
