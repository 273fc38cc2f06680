// Values that IndexedDB has not taken wait in localStorage, so that the next tab can store them.

/**
 * @template Value
 * @typedef {object} Unsaved
 * @property {Value} value
 * @property {boolean} isNew Whether it was made with no earlier value in sight. Storage may only
 *   have been unreadable, and have one with that id.
 */

/** In characters. localStorage has about five million, and games and settings need it too. */
const LONGEST = 1_000_000;

/** @template {{ id: string, updated: number }} Value */
export class ValueJournal {
  #key;
  #isValue;

  /**
   * @param {string} database
   * @param {(value: any) => value is Value} isValue
   */
  constructor(database, isValue) {
    this.#key = `${database}.unsaved`;
    this.#isValue = isValue;
  }

  /** @returns {Unsaved<Value>[]} Of every tab, the oldest first. */
  read() {
    try {
      /** @type {any[]} */
      const items = JSON.parse(localStorage.getItem(this.#key) ?? "[]");
      return items
        .map((item) => ({ value: item?.new ?? item, isNew: Boolean(item?.new) }))
        .filter(({ value }) => this.#isValue(value));
    } catch {
      return [];
    }
  }

  /** @param {Unsaved<Value>[]} unsaved If they do not fit, only this tab has them. */
  note(unsaved) {
    this.#write([...this.#without(unsaved.map(({ value }) => value)), ...unsaved]);
  }

  /** @param {Value[]} stored A later change by another tab stays. */
  strike(stored) {
    this.#write(this.#without(stored));
  }

  /** @param {Value[]} superseding */
  #without(superseding) {
    const times = new Map(superseding.map(({ id, updated }) => [id, updated]));
    return this.read().filter(({ value }) => value.updated > (times.get(value.id) ?? -Infinity));
  }

  /** @param {Unsaved<Value>[]} unsaved */
  #write(unsaved) {
    const text = JSON.stringify(
      unsaved.map(({ value, isNew }) => (isNew ? { new: value } : value)),
    );
    try {
      if (unsaved.length === 0) localStorage.removeItem(this.#key);
      else if (text.length <= LONGEST) localStorage.setItem(this.#key, text);
    } catch {
      // The banner already says that changes are not being saved.
    }
  }
}
