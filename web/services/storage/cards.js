// What is stored for practice. docs/dev/formats.md describes the format.

/** @import { Motif, ReasonKind, Rules } from "../../api/malpan.js" */
import { digest } from "../base/digest.js";
import { forgetBackupFile } from "./backup-file.js";
import { MergingStore } from "./merging-store.js";

export const CARD_VERSION = 2;

/**
 * @typedef {object} Exercise A position in which a bad move was played, or a puzzle that was failed.
 * @property {Rules} rules
 * @property {string} fen
 * @property {string} move In a puzzle, the first of its solution.
 * @property {string} saved The review of that move.
 * @property {ReasonKind | null} kind
 * @property {Motif | null} motif
 * @property {{ from: string, to: string } | null} lastMove The one before it.
 * @property {string} game The game's title.
 * @property {string} [gameId]
 * @property {{ id: string, solution: string[] }} [puzzle] It then has no review and no game.
 *
 * @typedef {Omit<import("ts-fsrs").Card, "due" | "last_review">
 *   & { due: number, last_review?: number }} Schedule
 *
 * @typedef {Exercise
 *   & { version: number, id: string, schedule: Schedule, discarded: boolean, updated: number }
 *   & { started?: number }} Card `started` is when it was first graded.
 */

const TEXTS = ["id", "rules", "fen", "move", "saved", "game"];
const FIGURES = ["due", "stability", "difficulty", "reps", "lapses", "state"];

/** @param {Exercise} exercise The same mistake in another game is the same card. */
export const cardIdOf = ({ rules, fen, move }) =>
  digest([rules, ...fen.split(" ").slice(0, 4), move].join(" "));

/** @param {any} value */
export const isSchedule = (value) =>
  FIGURES.every((name) => Number.isFinite(value?.[name])) &&
  !Number.isNaN(new Date(value.due).getTime());

/**
 * Whether this release can read it. The engine judges the position when it is shown.
 *
 * @param {any} value
 * @returns {value is Card}
 */
export const isCard = (value) =>
  [1, CARD_VERSION].includes(value?.version) &&
  TEXTS.every((name) => typeof value[name] === "string") &&
  Number.isFinite(value.updated) &&
  isSchedule(value.schedule);

/** @param {{ schedule: Schedule }} card */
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

/** @param {unknown[]} values Of these, the cards that have not been discarded, the soonest due first. */
export function deckOf(values) {
  const cards = values.filter(isCard).filter((card) => !card.discarded);
  return cards.sort((a, b) => a.schedule.due - b.schedule.due);
}

/** @extends {MergingStore<Card>} */
export class CardStore extends MergingStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new CardStore();

  constructor() {
    super({
      database: "malpan.practice",
      store: "cards",
      isValue: isCard,
      merge: laterCard,
      onCreate: forgetBackupFile,
    });
  }

  async cards() {
    return deckOf(await this.everything());
  }
}
