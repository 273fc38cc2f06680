/** @import { App } from "../../app/app.js" */
/** @import { Lesson } from "./lessons.js" */
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { button, byId, element, listenToClicks } from "../../ui/dom.js";
import { showNotice, warn } from "../../ui/notice.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { playSound, soundOfMove } from "../../ui/sound.js";
import { showView } from "../../ui/view.js";
import { tabStateAtLoad, saveTabState } from "../../services/storage/tab-state.js";
import { viewOf } from "../../components/table/board-view.js";
import { openSummary, showSaying, showSummary } from "../../components/table/coach-panel.js";
import { completeMove } from "../../services/games/position.js";
import { LESSONS } from "./lessons.js";

/** How long a move that is not the one asked for stays on the board, in milliseconds. */
const LINGER = 1200;

/** How to play: a move to try for each piece and rule. The engine judges it, as in any game. */
export class LearnScreen {
  #app;
  #game;
  #index = Math.max(
    0,
    LESSONS.findIndex(({ name }) => name === tabStateAtLoad.lesson),
  );
  /** @type {"open" | "missed" | "done"} */
  #standing = "open";
  #hinted = false;
  #timer = 0;
  /** @type {Set<number>} */
  #learnt = new Set();

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#game = app.malpan.createGame();
    listenToClicks({
      "lesson-back": () => this.#open(Math.max(0, this.#index - 1)),
      "lesson-again": () => this.#open(this.#index),
      "lesson-hint": () => this.#hint(),
      "lesson-next": () => this.#goOn(),
    });
  }

  /** @returns {Lesson} */
  get #lesson() {
    return LESSONS[this.#index];
  }

  get #isLast() {
    return this.#index === LESSONS.length - 1;
  }

  enter() {
    const { board } = this.#app;
    board.use({ onMove: (from, to, dragged) => this.#try(from, to, dragged) });
    board.orient("white");
    this.#open(this.#index, false);
  }

  leave() {
    clearTimeout(this.#timer);
  }

  render(animated = true) {
    const { name, move } = this.#lesson;
    const view = viewOf(this.#game);
    const active = view.lastMove === null;
    const hint = this.#hinted && active ? { from: move.slice(0, 2), to: move.slice(2) } : null;
    showView("learn");
    const destinations = active ? view.destinations : {};
    this.#app.board.show({ ...view, destinations, active, hint }, animated);

    const count = element("small", {}, `${this.#index + 1} / ${LESSONS.length}`);
    const heading = element("h2", {}, t(`${name}Lesson`), " ", count);
    const tone = { class: this.#standing === "done" ? "verdict-line right" : "verdict-line" };
    const verdict = this.#standing === "open" ? undefined : element("p", tone, this.#verdict());
    showSaying({ heading, text: t(`${name}Text`) }, verdict);
    verdict?.scrollIntoView({ block: "nearest" });
    showSummary([element("h2", {}, t("howToPlay")), this.#contents()]);
    byId("lesson-back").ariaDisabled = String(this.#index === 0);
    byId("lesson-next").classList.toggle("next-step", this.#standing === "done");
    byId("lesson-next").lastElementChild?.replaceChildren(
      t(this.#isLast ? "playEasiest" : "nextCard"),
    );
  }

  #contents() {
    const chips = LESSONS.map(({ name }, index) => {
      const label = t(`${name}Lesson`) + (this.#learnt.has(index) ? " ✓" : "");
      const chip = button(index === this.#index ? "chip main" : "chip", label, () => {
        this.#open(index);
        this.#app.board.focus();
      });
      if (index === this.#index) chip.ariaCurrent = "step";
      return chip;
    });
    return element("p", { class: "chips" }, ...chips);
  }

  #verdict() {
    if (this.#standing === "missed") return t("lessonMissed");
    return t(this.#isLast ? "lessonsDone" : "lessonDone");
  }

  /** @param {number} index */
  #open(index, animated = true) {
    this.#index = index;
    this.#standing = "open";
    this.#hinted = false;
    const { name } = this.#lesson;
    saveTabState({ lesson: name });
    openSummary(false);
    this.#setUp(animated);
    byId("coach").scrollTo(0, 0);
    announce(`${t(`${name}Lesson`)}. ${t(`${name}Text`)}`);
  }

  #setUp(animated = true) {
    const { rules = "standard", fen } = this.#lesson;
    clearTimeout(this.#timer);
    this.#game.dispose();
    this.#game = this.#app.malpan.createGame();
    this.#game.start({ rules, fen });
    showNotice([]);
    this.render(animated);
  }

  #hint() {
    const { move } = this.#lesson;
    this.#hinted = true;
    this.#standing = "open";
    this.#setUp();
    announce(t("lessonHint", { from: move.slice(0, 2), to: move.slice(2) }));
  }

  #goOn() {
    if (this.#isLast) return this.#app.play.startEasiestGame();
    this.#open(this.#index + 1);
    this.#app.board.focus();
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} dragged
   */
  async #try(from, to, dragged) {
    const game = this.#game;
    const text = await completeMove(this.#app.board, { legalMoves: game.legalMoves() }, from, to);
    if (text === null || game !== this.#game) return;
    const refusal = catchEngineError(() => game.move(text));
    if (refusal) return warn(refusal.message);

    const after = game.snapshot();
    const { move, anyMove } = this.#lesson;
    const isRight = anyMove || after.lastMove?.uci.startsWith(move);
    this.#standing = isRight ? "done" : "missed";
    if (isRight) this.#learnt.add(this.#index);
    else this.#timer = setTimeout(() => this.#setUp(), LINGER);
    showNotice([]);
    playSound(soundOfMove(after));
    this.render(!dragged);
    const result = after.outcome ? [after.description] : [];
    announce([after.lastMove?.description, ...result, this.#verdict()].join(" "));
  }
}
