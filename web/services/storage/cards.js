// What is stored for practice. docs/training.md describes the format.

import { digest } from "../base/digest.js";
/** @import { Motif, ReasonKind, Rules } from "../../api/malpan.js" */
import { openChannel } from "./channel.js";
import { Connection } from "./connection.js";
import { forgetBackupFile } from "./persistence.js";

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

/** @param {Card} card */
export const isDue = ({ schedule }) => schedule.due <= Date.now();

/** @param {Card} card One that has been discarded and put back has a later time. */
const isUntouched = ({ schedule, discarded, updated }) =>
  schedule.reps === 0 && !discarded && updated - schedule.due < 1000;

/**
 * Of two versions of a card, the one that changed last. Making it again is no change.
 *
 * @param {Card | undefined} ours
 * @param {Card} theirs
 */
export function laterCard(ours, theirs) {
  if (!ours) return theirs;
  if (isUntouched(ours) !== isUntouched(theirs)) return isUntouched(ours) ? theirs : ours;
  return theirs.updated > ours.updated ? theirs : ours;
}

/** The cards, in a database of their own. What storage will not take is held until it will. */
export class CardStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new CardStore();

  #connection = new Connection("malpan.practice", (database) => {
    database.createObjectStore("cards", { keyPath: "id" });
    forgetBackupFile();
  });
  /** @type {Map<string, Card>} */
  #unsaved = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #channel = openChannel("malpan.practice");

  constructor() {
    this.#channel?.addEventListener("message", () => this.#tell());
  }

  /** False if stored cards may be out of reach. */
  get hasOpened() {
    return this.#connection.hasOpened;
  }

  /**
   * @param {() => void} listener Hears of every change, in any tab.
   * @returns {() => void} Stops it.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Those that have not been discarded, the soonest due first. */
  async cards() {
    const cards = (await this.everything()).filter(isCard).filter((card) => !card.discarded);
    return cards.sort((a, b) => a.schedule.due - b.schedule.due);
  }

  /** @returns {Promise<unknown[]>} Damaged values too, so that a backup loses nothing. */
  async everything() {
    const stored = await this.#connection.read((each) => each.objectStore("cards").getAll(), []);
    const values = new Map(stored.map((value) => [value.id, value]));
    for (const [id, card] of this.#unsaved) {
      values.set(id, isCard(values.get(id)) ? laterCard(values.get(id), card) : card);
    }
    return [...values.values()];
  }

  /**
   * Reads, decides and writes as one step.
   *
   * @param {string[]} ids
   * @param {(card: Card | undefined, place: number) => Card | undefined} decide
   * @returns {Promise<Card[]>} Those that have changed.
   */
  async update(ids, decide) {
    const earlier = new Map(this.#unsaved);
    /** @type {Card[] | null} */
    let changed = null;
    /** @param {unknown[]} stored */
    const decideAll = (stored) => {
      const cards = new Map(stored.filter(isCard).map((card) => [card.id, card]));
      for (const [id, card] of earlier) cards.set(id, laterCard(cards.get(id), card));
      const before = new Map(cards);
      for (const [place, id] of ids.entries()) {
        const card = decide(cards.get(id), place);
        if (card) cards.set(id, card);
      }
      changed = [...cards.values()].filter((card) => card !== before.get(card.id));
      return [...cards.values()].filter((card) => !stored.includes(card));
    };
    try {
      await this.#connection.write(async (writing) => {
        const store = writing.objectStore("cards");
        const wanted = [...new Set([...ids, ...earlier.keys()])];
        const cards = decideAll(await Promise.all(wanted.map(async (id) => store.get(id))));
        await Promise.all(cards.map(async (card) => store.put(card)));
      });
    } catch (error) {
      if (!changed) decideAll([]);
      for (const card of /** @type {Card[]} */ (changed ?? [])) this.#unsaved.set(card.id, card);
      this.#tell();
      throw error;
    }
    for (const [id, card] of earlier) if (this.#unsaved.get(id) === card) this.#unsaved.delete(id);
    if (this.#unsaved.size === 0) this.#connection.noteCaughtUp();
    this.#channel?.postMessage(null);
    this.#tell();
    return changed ?? [];
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}
