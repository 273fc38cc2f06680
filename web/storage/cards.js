// What is stored for practice. docs/coach.md describes the format.

import { digest } from "../base/digest.js";
/** @import { IDBPDatabase } from "idb" */
/** @import { Motif, ReasonKind, Rules } from "../lib/malpan.js" */
import { openDatabase } from "./connection.js";

export const CARD_VERSION = 1;

/**
 * @typedef {object} Exercise A position in which a bad move was played.
 * @property {Rules} rules
 * @property {string} fen
 * @property {string} move
 * @property {string} saved The review of that move.
 * @property {ReasonKind | null} kind
 * @property {Motif | null} motif
 * @property {{ from: string, to: string } | null} lastMove The one before it.
 * @property {string} game The game's title.
 *
 * @typedef {Omit<import("ts-fsrs").Card, "due" | "last_review">
 *   & { due: number, last_review?: number }} Schedule
 *
 * @typedef {Exercise
 *   & { version: number, id: string, schedule: Schedule, discarded: boolean, updated: number }} Card
 */

const TEXTS = ["id", "rules", "fen", "move", "saved", "game"];
const FIGURES = ["due", "stability", "difficulty", "reps", "lapses", "state"];

/** @param {Exercise} exercise The same mistake in another game is the same card. */
export const cardIdOf = ({ rules, fen, move }) =>
  digest([rules, ...fen.split(" ").slice(0, 4), move].join(" "));

/**
 * Whether this release can read it. The engine judges the position when it is shown.
 *
 * @param {any} value
 * @returns {value is Card}
 */
export const isCard = (value) =>
  value?.version === CARD_VERSION &&
  TEXTS.every((name) => typeof value[name] === "string") &&
  Number.isFinite(value.updated) &&
  FIGURES.every((name) => Number.isFinite(value.schedule?.[name])) &&
  !Number.isNaN(new Date(value.schedule.due).getTime());

/** The cards, in a database of their own. What storage will not take is held in memory. */
export class CardStore {
  /** @type {Promise<IDBPDatabase> | null} */
  #connection = null;
  /** @type {Map<string, Card>} */
  #unsaved = new Map();

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @returns {Promise<unknown[]>} Damaged values too, so that a backup loses nothing. */
  async everything() {
    const stored = await this.#connect()
      .then((database) => database.getAll("cards"))
      .catch(() => []);
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...this.#unsaved.values()];
  }

  /**
   * Reads, decides and writes as one step, which no other tab can come between.
   *
   * @param {string} id
   * @param {(card: Card | undefined) => Card | undefined} decide Returns what to store, if anything.
   * @returns {Promise<Card | undefined>} What it returned.
   */
  async update(id, decide) {
    /** @type {Card | undefined} */
    let card;
    try {
      const change = (await this.#connect()).transaction("cards", "readwrite");
      change.done.catch(() => {});
      const stored = this.#unsaved.get(id) ?? (await change.store.get(id));
      card = decide(isCard(stored) ? stored : undefined);
      if (!card) return card;
      await Promise.all([change.store.put(card), change.done]);
      this.#unsaved.delete(id);
    } catch {
      card ??= decide(this.#unsaved.get(id));
      if (card) this.#unsaved.set(id, card);
    }
    return card;
  }

  #connect() {
    const forget = () => {
      this.#connection = null;
    };
    this.#connection ??= openDatabase("malpan.practice", 1, forget, (database) => {
      database.createObjectStore("cards", { keyPath: "id" });
    });
    return this.#connection;
  }
}
