/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Card } from "../storage/cards.js" */
/** @import { Kind } from "./backup-kinds.js" */
/** @import { ImportJob } from "./import-job.js" */
import { catchEngineError } from "../base/engine-error.js";
import { orFailure } from "../storage/failure.js";
import { RECORDS_AT_ONCE } from "../storage/values.js";
import { t } from "./words.js";

/** @type {(malpan: Malpan, card: Card) => boolean} */
const isLegal = (malpan, { rules, fen, move }) =>
  !catchEngineError(() => malpan.createTree({ rules, fen, moves: [move] }).dispose());

/** Restores a backup's values of one kind, some hundreds at a time. */
export class ValueRestorer {
  kind;
  #malpan;
  #job;
  #remark;
  #count = 0;
  /** @type {unknown[]} */
  #waiting = [];

  /**
   * @param {Malpan} malpan
   * @param {ImportJob} job
   * @param {Kind} kind
   * @param {(text: string) => void} remark
   */
  constructor(malpan, job, kind, remark) {
    this.#malpan = malpan;
    this.#job = job;
    this.kind = kind;
    this.#remark = remark;
  }

  /** @param {any} value */
  async take(value) {
    const { name, isValue } = this.kind;
    const number = ++this.#count;
    const isSound = isValue(value) && (name !== "cards" || isLegal(this.#malpan, value));
    if (!isSound) this.#remark(t(`${name}Damaged`, { number }));
    else if (this.#waiting.push(value) >= RECORDS_AT_ONCE) await this.store();
  }

  async store() {
    const { name, store } = this.kind;
    const values = this.#waiting.splice(0);
    if (values.length === 0) return;
    const restored = await orFailure(store.merge(values));
    if (Array.isArray(restored)) this.#job.countRestored(name, restored.length);
    else if (store.hasOpened) throw restored;
    else this.#job.unsaved += values.length;
  }

  /** @param {number} total How many the heading promised. */
  remarkOnMissing(total) {
    if (this.#count < total) this.#remark(t(`${this.kind.name}Cut`, { count: this.#count, total }));
  }
}
