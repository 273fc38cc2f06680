/** @import { App } from "../../app/app.js" */
/** @import { Card, Exercise } from "../../services/storage/cards.js" */
/** @import { Step } from "../../components/table/browsing.js" */
/** @import { Saying } from "../../components/table/coach-panel.js" */
/** @import { Showing } from "../../services/cards/deck.js" */
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { button, byId, find, listenToClicks } from "../../ui/dom.js";
import { inform, showNotice, warn } from "../../ui/notice.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { hasLostFocus, showView } from "../../ui/view.js";
import { cardIdOf } from "../../services/storage/cards.js";
import { orFailure } from "../../services/storage/failure.js";
import { saveTabState } from "../../services/storage/tab-state.js";
import { openSummary, showSaying, showSummary, wordsOf } from "../../components/table/coach-panel.js";
import { completeMove, viewOfPosition } from "../../services/games/position.js";
import { Drill } from "./drill.js";
import { isDue, overviewOf, whenOf } from "./overview.js";

/** @typedef {{ exercise: Exercise, seen: boolean }} Retry `seen` if its answer has been shown. */

/** Drills the cards that are due, or the mistakes of the game under review. */
export class PracticeScreen {
  #app;
  #blank;
  /** @type {Card[] | null} */
  #cards = null;
  /** @type {Drill | null} */
  #drill = null;
  /**
   * What is left of a review's mistakes. Null when the deck is drilled.
   *
   * @type {Retry[] | null}
   */
  #retries = null;
  /** The cards that have come up since the screen was entered. */
  #seen = new Set();
  #ahead = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#blank = app.malpan.createTree();
    listenToClicks({
      "drill-hint": () => this.#drill?.hint(),
      "drill-answer": () => this.#drill?.showAnswer(),
      "drill-next": () => this.#next(),
      discard: () => this.#discard(),
      "back-to-review": () => app.go("review"),
    });
  }

  /** @param {Retry[]} retries */
  retry(retries) {
    this.#retries = retries;
    this.#app.go("practice");
  }

  /** To be called when the deck has changed. */
  async refresh() {
    if (!(await this.#load())) return;
    if (this.#drill) this.render();
    else this.#next();
  }

  enter() {
    this.#app.board.use({ onMove: (from, to) => this.#attempt(from, to) });
    // A reload has only the review to come back to.
    if (this.#retries) saveTabState({ screen: "review" });
    openSummary(false);
    this.#next();
  }

  leave() {
    this.#drill?.close();
    this.#drill = this.#retries = this.#cards = null;
    this.#seen.clear();
    this.#ahead = false;
  }

  /** @param {Step | number} where */
  browse(where) {
    if (typeof where === "string") this.#drill?.line?.browse(where);
  }

  position() {
    return this.#drill?.position() ?? this.#blank.position(0);
  }

  render(animated = true) {
    const { board, current } = this.#app;
    if (current !== this) return;
    const focused = document.activeElement;
    const drill = this.#drill;
    showView("practice");
    if (this.#cards) board.show(drill?.view() ?? viewOfPosition(this.position(), false), animated);
    showSaying(this.#saying(), drill?.line?.element);
    showSummary(overviewOf(this.#cards ?? []));

    const enabled = {
      "drill-hint": drill?.isOpen && drill.hints < 2,
      "drill-answer": drill && !drill.isDone,
      discard: this.#card(),
      "drill-next": drill,
    };
    for (const [id, on] of Object.entries(enabled)) find(id, HTMLButtonElement).disabled = !on;
    const isLast = this.#retries?.length === 0;
    byId("drill-next").hidden = isLast;
    byId("drill-next").lastElementChild?.replaceChildren(t(drill?.isDone ? "nextCard" : "skip"));
    byId("drill-next").classList.toggle("offered", drill?.isDone === true);
    byId("back-to-review").hidden = !this.#retries;
    byId("back-to-review").classList.toggle("offered", isLast && drill?.isDone === true);
    if (hasLostFocus(focused)) board.focus();
  }

  /** The card of the exercise on the board, if it has one. */
  #card() {
    const id = this.#drill && cardIdOf(this.#drill.exercise);
    return this.#cards?.find((card) => card.id === id);
  }

  #saying() {
    const drill = this.#drill;
    if (!drill) return this.#sayOfDeck();
    const saying = drill.saying();
    const card = this.#card();
    if (!drill.isDone || !card || isDue(card)) return saying;
    const due = t("dueAgain", { when: whenOf(card.schedule.due) });
    return { ...saying, text: `${saying.text ?? ""} ${due}`.trim() };
  }

  /** @returns {Saying} */
  #sayOfDeck() {
    if (!this.#cards) return { heading: t("practice") };
    const [first] = this.#cards;
    if (!first) {
      const go = (/** @type {"play" | "library"} */ screen) =>
        button("chip", t(screen), () => this.#app.go(screen));
      return {
        heading: t("noCards"),
        text: t("howToGetCards"),
        buttons: [go("play"), go("library")],
      };
    }
    const skipped = isDue(first);
    const more = button("chip", t(skipped ? "practiseSkipped" : "practiseAhead"), () => {
      this.#seen.clear();
      this.#ahead = !skipped;
      this.#next();
    });
    const text = skipped ? "" : t("nextDue", { when: whenOf(first.schedule.due) });
    return { heading: t(skipped ? "onlySkipped" : "nothingDue"), text, buttons: [more] };
  }

  async #load() {
    const cards = await this.#app.later.deck.cards();
    if (this.#app.current === this) this.#cards = cards;
    return this.#app.current === this;
  }

  /** @returns {Promise<void>} */
  async #next() {
    showNotice([]);
    const isArriving = !this.#cards;
    if (isArriving) this.render();
    if (!(await this.#load())) return;
    this.#drill?.close();
    this.#drill = null;
    const waiting = (this.#cards ?? []).filter(
      (card) => !this.#seen.has(this.#markOf(card)) && (this.#ahead || isDue(card)),
    );
    const retry = this.#retries?.shift();
    const exercise = this.#retries ? retry?.exercise : waiting[0];
    if (this.#retries && !exercise) return this.#app.go("review");
    if (waiting[0] && !this.#retries) this.#seen.add(this.#markOf(waiting[0]));
    if (exercise && !this.#begin(exercise, retry?.seen)) return this.#setAsideDamaged(exercise);
    this.#app.board.orient(this.position().turn);
    openSummary(false);
    this.render(false);
    const isFromMenu = isArriving && !this.#retries;
    if (this.#drill && !isFromMenu) this.#app.board.focus();
    announce(wordsOf(this.#saying()), { after: isFromMenu });
  }

  /** @param {Card} card One that has been graded and has fallen due again is new. */
  #markOf(card) {
    return this.#ahead ? card.id : `${card.id} ${card.schedule.due}`;
  }

  /** @param {Exercise} exercise */
  #begin(exercise, seen = false) {
    const events = {
      onChange: () => {
        openSummary(false);
        this.render();
      },
      onGraded: (/** @type {Showing} */ showing) =>
        this.#grade(exercise, seen && showing === "solved" ? "helped" : showing),
    };
    return !catchEngineError(() => {
      this.#drill = new Drill(this.#app, exercise, events);
    });
  }

  /** @param {Exercise} exercise */
  async #setAsideDamaged(exercise) {
    await orFailure(this.#app.later.deck.setDiscarded(exercise, true));
    await this.#next();
    warn(t("cardDamaged"));
  }

  /**
   * @param {Exercise} exercise
   * @param {Showing} showing
   */
  async #grade(exercise, showing) {
    const { deck } = this.#app.later;
    const card = this.#card();
    // A mistake can be retried again and again, which proves nothing about remembering it.
    if (!card || (this.#retries && !isDue(card))) return;
    await deck.grade(exercise, showing);
    if (await this.#load()) this.render();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async #attempt(from, to) {
    const drill = this.#drill;
    const move = await completeMove(this.#app.board, this.position(), from, to);
    if (!move || !drill?.isOpen || drill !== this.#drill) return;
    showNotice([]);
    const refusal = catchEngineError(() => drill.attempt(move));
    if (refusal) warn(refusal.message);
  }

  async #discard() {
    const card = this.#card();
    if (!card) return;
    const { deck } = this.#app.later;
    await deck.setDiscarded(card, true);
    await this.#next();
    const act = async () => {
      showNotice([]);
      await deck.setDiscarded(card, false);
      this.#seen.delete(this.#markOf(card));
      await this.refresh();
    };
    inform(t("cardDiscarded"), { label: t("undoDelete"), act });
  }
}
