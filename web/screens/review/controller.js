/** @import { Side, Tree } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
/** @import { TabState } from "../../services/storage/tab-state.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { Step } from "../../components/table/browsing.js" */
/** @import { Saying } from "../../components/table/coach-panel.js" */
/** @import { LinePlayer } from "../../services/games/line-player.js" */
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { button, byId, element, find, listenToClicks } from "../../ui/dom.js";
import { inform, showNotice, warn } from "../../ui/notice.js";
import { ask } from "../../ui/question.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { hasLostFocus, showView } from "../../ui/view.js";
import { saveTabState } from "../../services/storage/tab-state.js";
import { entryOf } from "../../services/storage/record.js";
import { playerOf } from "../../services/storage/titles.js";
import { showBrowsing } from "../../components/table/browsing.js";
import { openSummary, showSaying, showSummary, wordsOf } from "../../components/table/coach-panel.js";
import { showEvaluationBar } from "../../components/table/evaluation-bar.js";
import { markCurrentMove, showMoves } from "../../components/table/move-list.js";
import { showPlayers } from "../../components/table/players.js";
import { describeArrival, nodesOf, viewOfPosition } from "../../services/games/position.js";
import { Graph } from "./graph.js";
import { cardOfMove } from "./move-card.js";
import { ReviewedGame } from "../../services/review/reviewed-game.js";
import { ReviewRunner } from "./runner.js";
import { percentOf, summaryOf } from "./summary.js";
import { playLine } from "../../services/review/verdict.js";

/** A game of the library, with what the coach says of it. The screen is entered only with a game. */
export class ReviewScreen {
  #app;
  #runner;
  #graph = new Graph((ply) => ply !== this.#ply && this.#goTo(ply));
  #progress = element("progress");
  /** @type {ReviewedGame | null} */
  #opened = null;
  #ply = 0;
  /** @type {Side} */
  #bottom = "white";
  /** @type {LinePlayer | null} */
  #line = null;
  /** @type {Tree | null} */
  #shared = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#runner = new ReviewRunner(app, {
      onProgress: () => {
        this.#progress.value = this.#runner.fraction;
      },
      onDone: () => this.#finish(),
      onFailure: () => {
        this.render();
        warn(t("coachFailed"));
      },
    });
    listenToClicks({
      "next-error": () => {
        const places = this.#game.errors();
        this.#goTo((places.find((place) => place >= this.#ply) ?? places[0]) + 1);
      },
      "retry-all": () => this.#retry(this.#game.errors()),
      "make-cards": () => this.#makeCards(),
      "analyse-reviewed": () => this.analyse(),
    });
  }

  get #game() {
    return /** @type {ReviewedGame} */ (this.#opened);
  }

  get hasGame() {
    return this.#opened !== null;
  }

  /** @param {Partial<TabState>} place */
  async resume({ review, screen }) {
    const record = screen === "review" && review && (await this.#app.library.get(review.id));
    if (!record || catchEngineError(() => this.#take(record, review.bottom))) return;
    this.#ply = this.#game.ids[review.ply] === undefined ? 0 : review.ply;
  }

  /**
   * Reviews the game, unless that has been done.
   *
   * @param {string} id
   * @param {Side} [bottom]
   */
  async open(id, bottom) {
    const record = await this.#app.library.get(id);
    if (!record) return warn(t("gameGone"));
    const refusal = catchEngineError(() => this.#take(record, bottom ?? record.summary.side));
    if (refusal) return warn(t("cannotOpen", { reason: refusal.message }));
    if (!this.#game.review && this.#runner.game !== this.#game) this.#runner.start(this.#game);
    this.#app.go("review");
    if (this.#game.review) this.#finish();
    else announce(t("reviewing"));
  }

  enter() {
    this.#app.board.use({ onMove: () => {} });
    this.#app.board.orient(this.#bottom);
    openSummary(false);
    this.reword();
    this.render(false);
  }

  leave() {
    this.#closeLine();
    showEvaluationBar(null);
  }

  reword() {
    if (this.#app.current !== this) return;
    const game = this.#game;
    game.reword();
    showMoves(nodesOf(game.tree));
    this.#graph.draw(game.review?.moves ?? [], game.chanceAt(0) ?? 50);
    this.#progress.ariaLabel = t("reviewing");
    const goTo = (/** @type {number} */ ply) => this.#goTo(ply);
    showSummary(
      game.review ? summaryOf(game, game.review, goTo) : [element("p", {}, t("summaryToCome"))],
    );
  }

  /** @param {Step | number} where */
  browse(where) {
    const { ids } = this.#game;
    const line = this.#line;
    if (line && ((where === "next" && !line.atEnd) || (where === "previous" && !line.atStart))) {
      return line.browse(where);
    }
    // Stepping off either end of a line comes back to its move.
    const step = line ? 0 : 1;
    const [previous, next] = [this.#ply - step, this.#ply + step];
    const plies = { first: 0, previous, below: previous, next, above: next, last: Infinity };
    this.#goTo(typeof where === "number" ? ids.indexOf(where) : plies[where]);
  }

  onShow() {
    this.#shared?.dispose();
    this.#shared = this.#game.annotated();
    return { tree: this.#shared, id: [0, ...this.#shared.mainLine()][this.#ply] };
  }

  position() {
    return this.#line?.position() ?? this.#game.tree.position(this.#game.ids[this.#ply]);
  }

  async analyse() {
    const { library } = this.#app;
    const { analysis } = this.#app.later;
    const where = { ply: this.#ply, bottom: this.#bottom };
    const record = await library.get(this.#game.record.id);
    if (record && !record.summary.playing) analysis.openRecord(record, where);
    else analysis.openCopy(this.#game.annotated(), where);
  }

  render(animated = true) {
    const { board, current } = this.#app;
    if (current !== this) return;
    const focused = document.activeElement;
    const { record, ids, moves } = this.#game;
    const [ply, line, position] = [this.#ply, this.#line, this.position()];
    const saying = this.#saying();
    const chance = this.#game.chanceAt(ply);

    showView("review");
    board.show(viewOfPosition(position, false), animated);
    this.#bottom = board.bottom;
    const entry = entryOf(record);
    const nameOf = (/** @type {Side} */ side) => playerOf(entry, side);
    showPlayers(position, { bottom: board.bottom, toMove: position.turn, nameOf });
    showEvaluationBar(line ? null : chance, board.bottom);
    showSaying(saying, this.#runner.game === this.#game ? this.#progress : line?.element);
    const odds = chance === null ? "" : t("whitesChance", { chance: percentOf(chance) });
    this.#graph.mark(ply, moves.length, `${wordsOf({ heading: saying.heading })} ${odds}`);
    showBrowsing({ atStart: ply === 0, atEnd: ply === moves.length && !line });
    markCurrentMove(ids[ply]);
    for (const id of ["next-error", "retry-all", "make-cards"]) {
      find(id, HTMLButtonElement).disabled = this.#game.errors().length === 0;
    }
    byId("make-cards").hidden = this.#game.ownSides.length > 0;
    if (hasLostFocus(focused)) board.focus();
    saveTabState({ review: { id: record.id, ply, bottom: this.#bottom } });
  }

  /**
   * @param {GameRecord} record
   * @param {string | null} bottom
   */
  #take(record, bottom) {
    const running = this.#runner.game?.record;
    if (running?.id !== record.id || running.mark !== record.mark) {
      const game = new ReviewedGame(this.#app.malpan, record);
      this.#runner.stop();
      this.#opened?.tree.dispose();
      this.#opened = game;
    }
    this.#closeLine();
    this.#ply = 0;
    this.#bottom = bottom === "black" ? "black" : "white";
    this.#progress.value = this.#runner.fraction;
  }

  #finish() {
    const { review } = this.#game;
    if (!review) return;
    const [white, black] = [percentOf(review.accuracy.white), percentOf(review.accuracy.black)];
    const news = t("reviewed", { white, black });
    if (this.#app.current !== this) {
      return inform(news, { label: t("seeReview"), act: () => this.#app.go("review") });
    }
    this.reword();
    openSummary(this.#ply === 0);
    this.render();
    announce(news);
  }

  /** @returns {Saying} */
  #saying() {
    const game = this.#game;
    const { review } = game;
    if (!review) {
      const running = this.#runner.game === game;
      const toggle = button("chip", t(running ? "cancel" : "startReview"), () => {
        if (running) this.#runner.stop();
        else this.#runner.start(game);
        this.#progress.value = 0;
        this.render();
        announce(wordsOf(this.#saying()));
      });
      return { heading: t(running ? "reviewing" : "notReviewed"), buttons: [toggle] };
    }
    if (this.#ply === 0) {
      return {
        heading: t("review"),
        text: t(game.errors().length > 0 ? "howToReview" : "flawless"),
      };
    }
    const place = this.#ply - 1;
    return cardOfMove(
      this.#app.malpan,
      { game, review, place, revealed: game.revealed.has(place) },
      { retry: () => this.#retry([place]), showLine: (proof) => this.#showLine(place, proof) },
    );
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#closeLine();
    this.#ply = Math.max(0, Math.min(ply, this.#game.moves.length));
    showNotice([]);
    const focused = document.activeElement;
    openSummary(false);
    this.render();
    if (hasLostFocus(focused)) this.#app.board.focus();
    const verdict = this.#game.review && this.#ply > 0 ? wordsOf(this.#saying()) : "";
    announce(`${describeArrival(this.position())} ${verdict}`);
  }

  /**
   * @param {number} place
   * @param {boolean} proof
   */
  #showLine(place, proof) {
    const { tree, ids, review } = this.#game;
    if (!review) return;
    this.#line?.close();
    if (!proof) this.#game.revealed.add(place);
    const options = { proof, onChange: () => this.render() };
    this.#line = playLine(
      this.#app.malpan,
      tree.position(ids[place]),
      review.moves[place],
      options,
    );
    this.render();
    announce(wordsOf(this.#saying()));
  }

  #closeLine() {
    this.#line?.close();
    this.#line = null;
  }

  /** @param {number[]} places */
  #retry(places) {
    const game = this.#game;
    this.#app.later.practice.retry(
      places.map((place) => ({ exercise: game.exerciseAt(place), seen: game.revealed.has(place) })),
    );
  }

  async #makeCards() {
    const entry = entryOf(this.#game.record);
    /** @param {Side} each */
    const labelOf = (each) => (entry[each] ? `${t(each)}: ${playerOf(entry, each)}` : t(each));
    const sides = { white: labelOf("white"), black: labelOf("black") };
    const side = await ask(t("whichSide"), t("whichSideDetail"), sides, t("cancel"));
    if (side !== "white" && side !== "black") return;
    const count = await this.#app.later.deck.add(this.#game.exercisesFor([side]));
    const offer = { label: t("practice"), act: () => this.#app.go("practice") };
    inform(t(count > 0 ? "cardsAdded" : "noNewCards", { count }), offer);
  }
}
