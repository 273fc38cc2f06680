import { MergingStore } from "./merging-store.js";

/** @typedef {{ id: string, updated: number }} Dated */

/** @param {any} value What a deleted value leaves, so that a write that was held cannot bring it back. */
const isTombstone = (value) => value?.erased === true && Number.isFinite(value.updated);

/**
 * A store whose values can be deleted.
 *
 * @template {Dated} Value
 * @extends {MergingStore<any>}
 */
export class ErasableStore extends MergingStore {
  #format;

  /**
   * @param {object} format
   * @param {string} format.database
   * @param {string} format.store
   * @param {(value: any) => value is Value} format.isValue Whether this release can read it.
   * @param {(ours: Value, theirs: Value) => Value} format.join Ours with a backup's. It returns
   *   `ours` itself if that adds nothing.
   * @param {boolean} [format.onlyGrows] Whether a value can be joined even with an earlier state of itself.
   */
  constructor(format) {
    super({
      ...format,
      isValue: /** @returns {value is any} */ (value) =>
        isTombstone(value) || format.isValue(value),
      merge(ours, held) {
        const isOvertaken = ours?.updated > held.updated;
        const areBoth = format.isValue(ours) && format.isValue(held);
        if (areBoth && (isOvertaken || format.onlyGrows)) return format.join(ours, held);
        return isOvertaken ? ours : held;
      },
      // A backup brings back what has been deleted.
      join: (ours, theirs) =>
        format.isValue(ours) && format.isValue(theirs) ? format.join(ours, theirs) : theirs,
    });
    this.#format = format;
  }

  /** @type {MergingStore<any>["everything"]} */
  async everything(ids, prefix) {
    return (await super.everything(ids, prefix)).filter((value) => !isTombstone(value));
  }

  /** @returns {Promise<Value[]>} The latest first. */
  async values() {
    const values = (await this.everything()).filter(this.#format.isValue);
    return values.sort((a, b) => b.updated - a.updated);
  }

  /** @param {string} id */
  async get(id) {
    return (await this.everything([id])).find(this.#format.isValue);
  }

  /**
   * Reads, decides and writes as one step. What storage will not take is held, and this then throws.
   *
   * @param {string[]} ids
   * @param {(value: Value | undefined, place: number) => Omit<Value, "updated"> | null | undefined} decide
   *   Null deletes it, and undefined or the value itself leaves it. It may be asked twice.
   * @returns {Promise<unknown[]>} One for each that has changed.
   */
  change(ids, decide) {
    return this.update(ids, (stored, place) => {
      const ours = isTombstone(stored) ? undefined : stored;
      const next = decide(ours, place);
      if (next === undefined || next === (ours ?? null)) return undefined;
      // The clock may have been set back.
      const updated = Math.max(Date.now(), (stored?.updated ?? 0) + 1);
      return { ...(next ?? { id: ids[place], erased: true }), updated };
    });
  }

  /** @param {string[]} ids */
  erase(ids) {
    return this.change(ids, () => null);
  }
}
