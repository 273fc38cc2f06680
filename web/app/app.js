/** @import { Board } from "../board/board.js" */
/** @import { BoardState, Malpan, Rules, Side, Tree } from "../lib/malpan.js" */
/** @import { SearchWorker } from "../search/search-worker.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Later } from "./later.js" */
/** @import { Step } from "../table/browsing.js" */

import { OTHER_SIDE } from "../base/sides.js";
import { fetchCatalogues, language, t } from "../i18n/i18n.js";
import { listenToImportSources } from "../library/import-sources.js";
import { loadOpenings } from "../openings/names.js";
import { hasNotes } from "../play/kept-game.js";
import { PlayScreen } from "../play/screen.js";
import { announce } from "../shell/announcer.js";
import { byId, listenToClicks } from "../shell/dom.js";
import { informWhenFree, showNotice, warn, warnOfMissingFile } from "../shell/notice.js";
import { refusalOf } from "../shell/refusal.js";
import { prepareSound } from "../shell/sound.js";
import { orFailure } from "../storage/failure.js";
import { placeAtLoad, savePlace } from "../storage/place.js";
import { listenToQuestions } from "../table/asking.js";
import { listenToBrowsing } from "../table/browsing.js";
import { describeArrival } from "../table/tree-view.js";
import { listenToNavigation, nameOfScreen, showNavigation } from "./navigation.js";
import { listenToShortcuts } from "./shortcuts.js";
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

/** The screens, and what they share: the engine, its worker, the library and the one board. */
export class App {
  malpan;
  library;
  worker;
  board;
  play;
  /** @type {Screen | null} */
  current = null;
  /** @type {Later | null} */
  #later = null;
  /** @type {Promise<Later | null> | null} */
  #loading = null;

  /**
   * @param {Malpan} malpan
   * @param {Library} library
   * @param {SearchWorker} worker
   * @param {Board} board
   */
  constructor(malpan, library, worker, board) {
    this.malpan = malpan;
    this.library = library;
    this.worker = worker;
    this.board = board;
    this.play = new PlayScreen(this);
    worker.network.onMissing = () => informWhenFree(() => t("networkMissing"));
  }

  /** Goes back to where the tab was, or to the latest game in progress, and then follows a link. */
  async start() {
    const { screen = "play" } = placeAtLoad;
    const needsLater = screen !== "play" || location.hash !== "";
    const [later] = await Promise.all([
      needsLater ? this.#fetchLater() : null,
      orFailure(this.play.resume(placeAtLoad)),
    ]);
    const known =
      later &&
      Object.hasOwn(later.screens, screen) &&
      (screen !== "review" || later.review.hasGame);
    this.go(known ? screen : "play");
    this.#listen();
    if (needsLater && !later) warnOfMissingFile();
    // It may wait for an answer, and the page must work meanwhile.
    const linked = later?.openLinkInAddress(this);
    await Promise.race([linked, new Promise((resolve) => setTimeout(resolve, 1000))]);
    this.play.enableCommands();

    this.worker.start();
    await this.#fetchLater();
    loadOpenings().then(() => this.current?.render());
    fetchCatalogues();
    prepareSound();
  }

  /** For code that is part of it. Other code uses `withLater`. */
  get later() {
    if (!this.#later) throw new Error("The later part of the page has not arrived.");
    return this.#later;
  }

  /** @param {(later: Later) => unknown} action It runs at once if it can, as a gesture's must. */
  withLater(action) {
    if (this.#later) action(this.#later);
    else this.#fetchLater().then((later) => (later ? action(later) : warnOfMissingFile()));
  }

  #fetchLater() {
    this.#loading ??= import("./later.js").then(
      async ({ Later }) => {
        const later = new Later(this);
        await later.resume();
        this.#later = later;
        return later;
      },
      () => {
        this.#loading = null;
        return null;
      },
    );
    return this.#loading;
  }

  /** @param {string} name */
  go(name) {
    const next = name === "play" ? this.play : this.later.screens[name];
    if (next !== this.current) this.current?.leave?.();
    this.current = next;
    showNotice([]);
    showNavigation(name);
    savePlace({ screen: name });
    next.enter();
  }

  /**
   * A game in progress is resumed, and so is one whose last link may be unsent. Any other goes to
   * the analysis board, which alone shows notes.
   *
   * @param {GameRecord} record
   * @returns {boolean} False if it is damaged, which has then been said.
   */
  openRecord(record) {
    const { state, link, summary } = record;
    const refusal = refusalOf(() => {
      if (state && (summary.playing || (link && !hasNotes(record)))) return this.play.open(record);
      this.later.analysis.openRecord(record);
      if (state && link) this.later.analysis.offerLastLink(link, state);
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
    this.#later?.reword();
    showNotice([]);
    this.current?.render();
  }

  /** @param {string} name A screen that the player has asked for by name. */
  #visit(name) {
    announce(`${nameOfScreen(name)}.`);
    if (name === "play") {
      this.go(name);
      return announce(describeArrival(this.play.position()));
    }
    const { editor, practice, analysis } = this.later;
    const position = this.current?.position?.();
    if (name === "editor" && position) return editor.openFrom(position, this.board.bottom);
    if (name === "library") analysis.recoverEdits();
    // From a review's retries, it leads to the deck.
    if (name === "practice" && this.current === practice) practice.leave();
    const takesGame = name === "analysis" && analysis.isBlank && position?.plies;
    if (takesGame && this.current?.analyse) this.current.analyse();
    else this.go(name);
  }

  #listen() {
    /** @param {(later: Later) => unknown} action */
    const later = (action) => () => this.withLater(action);
    const showKeys = later((part) => part.showKeys());
    listenToNavigation((name) => {
      if (name === "play") this.#visit(name);
      else this.withLater(() => this.#visit(name));
    });
    listenToBrowsing((where) => this.current?.browse?.(where));
    listenToQuestions(this.board);
    listenToShortcuts(this.board, showKeys);
    listenToImportSources(this);
    watchStorage(this);
    addEventListener(
      "hashchange",
      later((part) => part.openLinkInAddress(this)),
    );
    for (const flip of document.querySelectorAll("[data-flip]")) {
      flip.addEventListener("click", () => this.flip());
    }
    listenToClicks({
      keys: showKeys,
      "board-theme": later((part) => part.chooseBoardTheme()),
      "how-to-play": later(() => {
        this.#visit("learn");
        this.board.focus();
      }),
      share: later(({ share }) => {
        const { tree, id } = this.current?.onShow?.() ?? {};
        if (tree) share(this.malpan, tree, id ?? 0, this.board.bottom);
      }),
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
