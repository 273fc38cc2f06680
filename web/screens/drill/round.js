/** @import { Showing } from "../../services/cards/scheduler.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
/** @import { Plan } from "../../services/storage/profile.js" */
/** @import { PreparedMove } from "../../services/storage/repertoire.js" */
import { roomForNew } from "../../services/cards/queue.js";
import { newSchedule, scheduleAfter } from "../../services/cards/scheduler.js";
import { hasFallenDue, isUnseen } from "../../services/repertoire/cards.js";
import { changing } from "../../services/repertoire/edits.js";
import { positionId } from "../../services/storage/repertoire.js";
import { isGradedSince } from "../../services/today/standing.js";

/**
 * @typedef {object} DrillLine
 * @property {Repertoire} repertoire
 * @property {string[]} moves From the usual start.
 * @property {number} skip How many of them are known, and are played for the player.
 * @property {string[]} positions The start, and the one after each move.
 *
 * @typedef {PreparedMove & { id: string, epd: string }} Card
 */

/** One visit's way through the lines: those that are due, then new ones, then those just missed. */
export class Round {
  /** How many moves have been asked, and how many of those were right at the first try. */
  tally = { asked: 0, right: 0 };
  /** How many new lines may be begun past the day's limit. */
  extraLines = 0;
  /** Whether lines that are not due come up too. */
  #isAhead;
  #repertoires;
  #scope;
  /** @type {Set<string>} */
  #passed = new Set();
  /** @type {Set<string>} They come once more. */
  #missed = new Set();

  /**
   * @param {Repertoire[]} repertoires
   * @param {{ rating: number, from: string[], plan: Plan | null }} scope With `from`, all that
   *   follows those moves. With a plan, only what it names.
   */
  constructor(repertoires, scope) {
    this.#repertoires = repertoires;
    this.#scope = scope;
    this.#isAhead = scope.from.length > 0;
  }

  get cards() {
    return this.#repertoires.flatMap(cardsOf);
  }

  /** Of the moves that are waiting for their turn. New ones are not counted. */
  get left() {
    return this.cards.filter((card) => this.#isDue(card) || this.#missed.has(card.id)).length;
  }

  /** @returns {DrillLine | null} */
  next() {
    const hasRoom =
      this.#scope.from.length > 0 || this.extraLines > 0 || roomForNew(this.cards) > 0;
    /** @param {Card} card */
    const isFresh = (card) => !this.#passed.has(card.id);
    const due = this.#lineFor((card) => this.#isDue(card));
    if (due) return due;
    const learns = hasRoom && !this.#scope.plan;
    const unseen = learns && this.#lineFor((card) => isUnseen(card) && isFresh(card), true);
    if (unseen) this.extraLines = Math.max(this.extraLines - 1, 0);
    return (
      unseen ||
      this.#lineFor(({ id }) => this.#missed.has(id)) ||
      (this.#isAhead ? this.#lineFor((card) => isFresh(card) && !isUnseen(card)) : null)
    );
  }

  /** Goes through all that has been begun, once more. */
  goAhead() {
    this.#isAhead = true;
    this.#passed.clear();
    this.tally = { asked: 0, right: 0 };
  }

  /**
   * @param {DrillLine} line
   * @param {number} from The ply from which it does not come up again.
   */
  skip({ repertoire, positions }, from) {
    for (const epd of positions.slice(from, -1)) {
      const id = positionId(repertoire.side, epd);
      this.#passed.add(id);
      this.#missed.delete(id);
    }
  }

  /**
   * @param {DrillLine} line
   * @param {number} ply
   * @param {Showing} showing
   */
  grade({ repertoire, positions, moves }, ply, showing) {
    const id = positionId(repertoire.side, positions[ply]);
    const card = repertoire.find(positions[ply], moves[ply]);
    const isAgain = this.#missed.delete(id);
    if (!this.#passed.has(id)) {
      this.tally.asked++;
      this.tally.right += Number(showing === "solved");
    }
    this.#passed.add(id);
    if (showing === "failed") this.#missed.add(id);
    // To know a move ahead of its time proves little, and to forget it does.
    const counts =
      card && (isUnseen(card) || hasFallenDue(card) || isAgain || showing === "failed");
    if (!counts) return;
    const schedule = scheduleAfter(card.schedule ?? newSchedule(Date.now()), showing);
    const started = card.started ?? schedule.last_review;
    const edit = changing(positions[ply], card.move, (move) => ({ ...move, schedule, started }));
    repertoire.note([edit], { isWork: true });
  }

  /** @param {Card} card */
  #isDue(card) {
    const { plan } = this.#scope;
    if (this.#passed.has(card.id)) return false;
    if (!plan) return hasFallenDue(card);
    return Boolean(plan.positions?.includes(card.id)) && !isGradedSince(plan, card);
  }

  /**
   * @param {(card: Card) => boolean} isWanted
   * @returns {DrillLine | null}
   */
  #lineFor(isWanted, learns = false) {
    const { rating, from } = this.#scope;
    const epdsOf = (/** @type {Card[]} */ cards) => cards.map(({ epd }) => epd);
    for (const repertoire of this.#repertoires) {
      const { graph } = repertoire;
      const cards = cardsOf(repertoire);
      const wanted = epdsOf(cards.filter(isWanted));
      const unseen = learns ? [] : epdsOf(cards.filter(isUnseen));
      const root = graph.positionsAlong(from)[from.length];
      const line = wanted.length > 0 && graph.nextLine({ wanted, unseen, from: root, rating });
      if (line) return { ...line, repertoire, positions: graph.positionsAlong(line.moves) };
    }
    return null;
  }
}

/** @type {(repertoire: Repertoire) => Card[]} */
const cardsOf = (repertoire) =>
  repertoire.ownPositions.map((epd) => ({
    ...repertoire.movesAt(epd)[0],
    id: positionId(repertoire.side, epd),
    epd,
  }));
