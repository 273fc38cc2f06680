/** @import { Address } from "../../services/base/address.js" */
/** @import { Showing } from "../../services/cards/scheduler.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Card } from "../../services/storage/cards.js" */
/** @import { Rest } from "./rest.js" */
/** @import { Item } from "./round.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { t as exerciseWords } from "../../components/exercise/words.js";
import { puzzleTask } from "../../components/puzzle/task.js";
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { Deck } from "../../services/cards/deck.js";
import { watchCards } from "../../services/cards/due.js";
import { whenOf } from "../../services/cards/overview.js";
import { recordAt } from "../../services/games/record-address.js";
import { Progress } from "../../services/progress/progress.js";
import { supplyCards } from "../../services/report/new-cards.js";
import { wordsOf } from "../../services/review/saying.js";
import { cardIdOf, isDue } from "../../services/storage/cards.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { addressAfter } from "../../services/today/standing.js";
import { restOf, wordsOfRest } from "./rest.js";
import { retriesOf } from "./retries.js";
import { Round } from "./round.js";
import { addressOfSource } from "./source.js";
import { mistakeTask } from "./task.js";
import { t } from "./words.js";

const DECK = addressOf("practice");
const REPORT = addressOf("report");

/** Drills the cards that are due, some chosen ones, or the mistakes of a reviewed game. */
export class PracticeController {
  /** @type {ExerciseController | null} */
  exercise = null;
  /** @type {Card[]} */
  cards = [];
  #context;
  #deck = new Deck();
  /** @type {Pick<Address, "id" | "query">} */
  #address = { query: {} };
  /** @type {Round | null} */
  #round = null;
  /** @type {Item | null} */
  #item = null;
  /** @type {Round | null} The round whose next exercise is being fetched. */
  #advancing = null;
  /** @type {"loading" | "offline" | null} */
  #delay = "loading";
  #stopWatching = () => {};

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** The address of the review whose mistakes are retried. */
  get review() {
    const { id } = this.#address;
    return id ? addressOf("review", { id }) : null;
  }

  /** For some cards or mistakes that another screen has chosen: the way back, and where the last leads. */
  get origin() {
    const { review } = this;
    const { cards, today } = this.#address.query;
    if (review) return { label: t("backToReview"), address: review, end: review };
    if (cards === undefined) return null;
    if (today === undefined) return { label: t("backToReport"), address: REPORT, end: REPORT };
    return {
      label: exerciseWords("backToToday"),
      address: addressOf("today"),
      end: addressAfter("cards"),
    };
  }

  /** @returns {Rest} */
  get rest() {
    return this.#delay ?? (this.review ? "unmarked" : restOf(this.cards));
  }

  /** How many come after the one on show. */
  get left() {
    const waiting = this.#round?.waiting(this.cards) ?? [];
    return waiting.filter(({ mark }) => mark !== this.#item?.mark).length;
  }

  get isLastRetry() {
    return this.origin !== null && this.left === 0;
  }

  /** The card of the exercise on show, if it has one. */
  get card() {
    const id = this.#item && cardIdOf(this.#item.exercise);
    return this.cards.find((card) => card.id === id);
  }

  /** @param {Address} address */
  enter({ id, query }) {
    const { moves, seen, cards, today } = query;
    const address = addressOf("practice", id ? { id, moves, seen } : { cards, today });
    if (this.#round?.address === address) return;
    this.leave();
    [this.#address, this.#round, this.#delay] = [
      { id, query },
      new Round(address, cards?.split(",")),
      "loading",
    ];
    this.#stopWatching = watchCards(({ cards }) => this.#hear(cards));
    // The coach may have to be downloaded, and the screen is shown meanwhile.
    this.#advance({ after: true, focus: Boolean(id ?? cards) });
    if (address === DECK) orFailure(supplyCards(this.#context));
  }

  leave() {
    this.#stopWatching();
    this.#round?.end();
    this.#round = null;
    this.#show(null, null);
  }

  reword() {
    this.exercise?.reword();
  }

  saying() {
    const { exercise, card } = this;
    const saying = exercise?.saying();
    if (!saying || !exercise?.isOver) return saying;
    const { texts = [], offers = [] } = saying;
    const due = card && !isDue(card) ? [t("dueAgain", { when: whenOf(card.schedule.due) })] : [];
    const hasGame = !this.review && !this.#item?.exercise.puzzle;
    const ways = hasGame ? [{ label: t("openGame"), act: () => this.openGame() }] : [];
    return { ...saying, texts: [...texts, ...due], offers: [...offers, ...ways] };
  }

  async openGame() {
    const item = this.#item;
    const address = item && (await orFailure(addressOfSource(this.#context, item.exercise)));
    if (item !== this.#item || address instanceof StorageError) return;
    if (address) this.#context.go(address);
    else this.#context.ui.warn(t("sourceGone"));
  }

  flip() {
    if (this.#item) this.#round?.flip(this.#item);
    this.exercise?.flip();
  }

  async next() {
    if (!this.#item || this.#advancing === this.#round) return;
    if (this.origin && this.isLastRetry) return this.#context.go(this.origin.end);
    this.#round?.pass(this.#item);
    await this.resume();
  }

  /** Goes on with what is waiting. */
  resume() {
    this.#context.ui.clearNotice();
    return this.#advance({ focus: true });
  }

  /** Goes through the skipped cards, or else through those that are not yet due. */
  restart() {
    this.#round?.restart({ isAhead: this.rest === "done" });
    return this.resume();
  }

  async discard() {
    const [card, item, round] = [this.card, this.#item, this.#round];
    if (!card || !item || this.#advancing === round) return;
    this.cards = this.cards.filter((each) => each !== card);
    orFailure(this.#deck.setDiscarded(card, true));
    // Going back to the review would take Undo away.
    if (!this.isLastRetry) await this.next();
    if (round !== this.#round) return;
    const act = () => {
      round?.putBack(item);
      return orFailure(this.#deck.setDiscarded(card, false));
    };
    this.#context.ui.inform(t("cardDiscarded"), { label: t("undo"), act });
  }

  /** @param {Card[]} cards */
  #hear(cards) {
    this.cards = cards;
    this.#context.redraw();
    const isIdle = !this.exercise && !this.#delay;
    if (isIdle && this.left > 0) this.#advance({ after: true });
  }

  /**
   * Shows the next exercise that is waiting, or says why there is none.
   *
   * @param {{ after?: boolean, focus?: boolean }} options
   */
  async #advance({ after = false, focus = false }) {
    const round = this.#round;
    if (!round || this.#advancing === round) return;
    const { ui, redraw } = this.#context;
    this.#advancing = round;
    try {
      await this.#findNext(round);
    } finally {
      if (this.#advancing === round) this.#advancing = null;
    }
    if (round !== this.#round) return;
    const { rest, exercise } = this;
    // Its cards have been discarded meanwhile.
    if (!exercise && !this.#delay && !this.review && this.origin)
      return this.#context.go(this.origin.end, { replace: true });
    if (exercise) ui.announce(wordsOf(exercise.saying()), { after });
    else if (rest !== "loading" && rest !== "offline") {
      const [heading, text] = wordsOfRest(rest, this.cards);
      ui.announce(wordsOf({ heading, texts: [text] }), { after });
    }
    if (focus) ui.focusBoard();
    redraw();
  }

  /** @param {Round} round */
  async #findNext(round) {
    const { malpan, library, ui } = this.#context;
    const { id, query } = this.#address;
    const [cards, record] = await Promise.all([
      orFailure(this.#deck.cards()),
      id && !round.retries ? recordAt(library, id) : null,
    ]);
    if (round !== this.#round) return;
    if (typeof record === "string") return this.#giveWayToDeck(record);
    if (!(cards instanceof StorageError)) this.cards = cards;
    const needsCoach = id ? true : round.waiting(this.cards).length > 0;
    const coach = needsCoach && (await this.#context.coach.load().catch(() => null));
    if (round !== this.#round) return;
    const refusal = catchEngineError(() => {
      if (coach && record) round.retries = retriesOf({ malpan, coach }, record, query);
    });
    if (refusal) return this.#giveWayToDeck(t("cannotOpen", { reason: refusal.message }));

    this.#delay = coach === null ? "offline" : null;
    this.#show(null, null);
    if (coach === null) ui.warn(t("coachFailed"));
    if (!coach) return;
    for (const item of round.waiting(this.cards)) {
      if (!catchEngineError(() => this.#begin(item, coach))) return;
      round.pass(item);
      orFailure(this.#deck.setDiscarded(item.exercise, true));
      ui.warn(t("cardDamaged"));
    }
  }

  /** @param {string} trouble Why the game cannot be had. */
  #giveWayToDeck(trouble) {
    this.#context.setAddress(DECK);
    this.enter({ screen: "practice", query: {} });
    this.#context.ui.warn(trouble);
  }

  /**
   * @param {Item} item
   * @param {Coach} coach
   */
  #begin(item, coach) {
    const { puzzle, fen, lastMove } = item.exercise;
    const task = puzzle
      ? { ...puzzleTask(coach, { fen, lastMove, solution: puzzle.solution }), acceptsGood: true }
      : mistakeTask(this.#context, coach, item.exercise);
    const exercise = new ExerciseController(this.#context, coach, task, {
      onGraded: (showing) => this.#grade(item.seen && showing === "solved" ? "helped" : showing),
    });
    exercise.isFlipped = this.#round?.isFlipped(item) ?? false;
    this.#show(item, exercise);
  }

  /**
   * @param {Item | null} item
   * @param {ExerciseController | null} exercise
   */
  #show(item, exercise) {
    this.exercise?.close();
    [this.#item, this.exercise] = [item, exercise];
  }

  /** @param {Showing} showing */
  #grade(showing) {
    const { card } = this;
    Progress.of(this.#context.redraw).noteDay();
    // A mistake can be retried again and again, which proves nothing about remembering it.
    if (card && (isDue(card) || this.#round?.isAhead)) orFailure(this.#deck.grade(card, showing));
  }
}
