// The cards, the results and the repertoires of a backup, which are stored some hundreds at a time.

/** @import { Card } from "../storage/cards.js" */
/** @import { MergingStore } from "../storage/merging-store.js" */
/** @import { ImportJob, Stores } from "./import-job.js" */
import { catchEngineError } from "../base/engine-error.js";
import { isCard } from "../storage/cards.js";
import { orFailure } from "../storage/failure.js";
import { isResult } from "../storage/progress.js";
import { isStoredPosition, RepertoireStore } from "../storage/repertoire.js";
import { RECORDS_AT_ONCE } from "../storage/values.js";
import { t } from "./words.js";

/** @template {{ id: string }} Value */
class ValueRestorer {
  count = 0;
  #job;
  #kind;
  /** @type {Value[]} */
  #waiting = [];

  /**
   * @param {ImportJob} job
   * @param {object} kind
   * @param {MergingStore<Value>} kind.store
   * @param {"cards" | "results" | "positions"} kind.tally The job's count of those that are restored.
   * @param {(value: unknown) => boolean} kind.isSound
   * @param {(number: number) => void} kind.onDamaged
   */
  constructor(job, kind) {
    this.#job = job;
    this.#kind = kind;
  }

  /** @param {any} value */
  async take(value) {
    const number = ++this.count;
    if (!this.#kind.isSound(value)) this.#kind.onDamaged(number);
    else if (this.#waiting.push(value) >= RECORDS_AT_ONCE) await this.store();
  }

  async store() {
    const { store, tally } = this.#kind;
    const values = this.#waiting.splice(0);
    if (values.length === 0) return;
    const restored = await orFailure(store.merge(values));
    if (Array.isArray(restored)) this.#job[tally] += restored.length;
    else if (store.hasOpened) throw restored;
    else this.#job.unsaved += values.length;
  }
}

/**
 * @param {Stores} stores
 * @param {ImportJob} job
 * @param {(text: string) => void} remark
 */
export function trainingRestorers({ malpan, deck, results }, job, remark) {
  const replay = (/** @type {Card} */ { rules, fen, move }) =>
    malpan.createTree({ rules, fen, moves: [move] }).dispose();
  const cards = new ValueRestorer(job, {
    store: deck.store,
    tally: "cards",
    isSound: (card) => isCard(card) && !catchEngineError(() => replay(card)),
    onDamaged: (number) => remark(t("backupCardDamaged", { number })),
  });
  const training = new ValueRestorer(job, {
    store: results,
    tally: "results",
    isSound: isResult,
    onDamaged: (number) => remark(t("backupResultDamaged", { number })),
  });
  const positions = new ValueRestorer(job, {
    store: RepertoireStore.shared,
    tally: "positions",
    isSound: isStoredPosition,
    onDamaged: (number) => remark(t("backupPositionDamaged", { number })),
  });
  return { cards, training, positions };
}
