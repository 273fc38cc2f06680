/** @import { BoardState, Malpan, Rules, Side, Tree } from "../lib/malpan.js" */
/** @import { SearchWorker } from "../search/search-worker.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Step } from "../table/browsing.js" */
import { AnalysisScreen } from "../analysis/screen.js";
import { Board } from "../board/board.js";
import { EditorScreen } from "../editor/screen.js";
import { language, t } from "../i18n/i18n.js";
import { listenToArrivals } from "../library/arrivals.js";
import { LibraryScreen } from "../library/screen.js";
import { openLinkInAddress } from "../links/open-link.js";
import { share } from "../links/share.js";
import { loadOpenings } from "../openings/names.js";
import { PlayScreen } from "../play/screen.js";
import { Deck } from "../practice/deck.js";
import { PracticeScreen } from "../practice/screen.js";
import { ReviewScreen } from "../review/screen.js";
import { placeAtLoad, savePlace } from "../storage/place.js";
import { listenToBrowsing } from "../table/browsing.js";
import { listenToSummaryToggle } from "../table/coach-panel.js";
import { OTHER_SIDE } from "../table/sides.js";
import { announce } from "./announcer.js";
import { byId } from "./dom.js";
import { listenToNavigation, showNavigation } from "./navigation.js";
import { showNotice, warn } from "./notice.js";
import { refusalOf } from "./refusal.js";
import { watchStorage } from "./storage-warning.js";

/**
 * @typedef {{ rules: Rules, fen: string }} Start
 *
 * @typedef {object} Screen
 * @property {() => void} enter
 * @property {() => void} [leave]
 * @property {() => void} render
 * @property {(where: Step | number) => void} [browse]
 * @property {() => { tree: Tree, id: number }} [onShow] The game, and the node on the board.
 * @property {() => BoardState} [position]
 * @property {() => unknown} [analyse] Takes its game to the analysis board.
 */

/** The screens, and what they share: the engine, its worker, the library, the cards and the one board. */
export class App {
  malpan;
  library;
  worker;
  deck = new Deck();
  board;
  play;
  analysis;
  editor;
  shelf;
  review;
  practice;
  /** @type {Record<string, Screen>} */
  #screens;
  /** @type {Screen | null} */
  current = null;

  /**
   * @param {Malpan} malpan
   * @param {Library} library
   * @param {SearchWorker} worker
   */
  constructor(malpan, library, worker) {
    this.malpan = malpan;
    this.library = library;
    this.worker = worker;
    this.board = new Board(byId("board"));
    this.play = new PlayScreen(this);
    this.analysis = new AnalysisScreen(this);
    this.editor = new EditorScreen(this);
    this.shelf = new LibraryScreen(this);
    this.review = new ReviewScreen(this);
    this.practice = new PracticeScreen(this);
    const { play, analysis, editor, shelf, review, practice } = this;
    this.#screens = { play, analysis, editor, library: shelf, review, practice };
  }

  /** Goes back to where the tab was, or to the latest game in progress, and then follows a link. */
  async start() {
    await Promise.all(
      [this.play, this.analysis, this.review].map((each) => each.resume(placeAtLoad)),
    );
    const { screen = "" } = placeAtLoad;
    const known =
      Object.hasOwn(this.#screens, screen) && (screen !== "review" || this.review.hasGame);
    this.go(known ? screen : "play");
    this.#listen();
    loadOpenings().then(() => this.current?.render());
    // It may wait for an answer, and the page must work meanwhile.
    const linked = openLinkInAddress(this);
    await Promise.race([linked, new Promise((resolve) => setTimeout(resolve, 1000))]);
    this.play.enableCommands();
  }

  /** @param {string} name */
  go(name) {
    const next = this.#screens[name];
    if (next !== this.current) this.current?.leave?.();
    this.current = next;
    showNotice([]);
    showNavigation(name);
    savePlace({ screen: name });
    next.enter();
  }

  /**
   * A game in progress is resumed, and so is one whose last link may be unsent. Any other goes to
   * the analysis board.
   *
   * @param {GameRecord} record
   * @returns {boolean} False if it is damaged, which has then been said.
   */
  openRecord(record) {
    const refusal = refusalOf(() => {
      if (record.state && (record.summary.playing || record.link)) this.play.open(record);
      else this.analysis.openRecord(record);
    });
    if (refusal) warn(t("cannotOpen", { reason: refusal.message }));
    return !refusal;
  }

  flip() {
    /** @type {Side} */
    const bottom = OTHER_SIDE[this.board.bottom];
    this.board.orient(bottom);
    showNotice([]);
    this.current?.render();
    announce(t("seenFrom", { side: t(bottom) }));
  }

  changeLanguage() {
    this.malpan.setLanguage(language());
    this.play.reword();
    this.analysis.reword();
    this.review.reword();
    showNotice([]);
    this.current?.render();
  }

  #listen() {
    listenToNavigation((name) => {
      const position = this.current?.position?.();
      if (name === "editor" && position) this.editor.offer(position, this.board.bottom);
      // From a review's retries, it leads to the deck.
      if (name === "practice" && this.current === this.practice) this.practice.leave();
      const takesGame = name === "analysis" && this.analysis.isBlank && position?.plies;
      if (takesGame && this.current?.analyse) this.current.analyse();
      else this.go(name);
    });
    listenToBrowsing((where) => this.current?.browse?.(where));
    listenToArrivals(this);
    listenToSummaryToggle();
    watchStorage(this);
    addEventListener("hashchange", () => openLinkInAddress(this));
    for (const flip of document.querySelectorAll("[data-flip]")) {
      flip.addEventListener("click", () => this.flip());
    }
    byId("share").addEventListener("click", () => {
      const { tree, id } = this.current?.onShow?.() ?? {};
      if (tree) share(this.malpan, tree, id ?? 0, this.board.bottom);
    });
    byId("notice").addEventListener("click", ({ target }) => {
      // An offer's button has gone by now, and may have left a notice of its own.
      if (/** @type {Node} */ (target).isConnected) {
        showNotice([]);
        this.current?.render();
      }
      if (document.activeElement?.matches("body, #notice *")) this.board.focus();
    });
  }
}
