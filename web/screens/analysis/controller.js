/** @import { SavedGame, Shape, Side, Tree } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
/** @import { TabState } from "../../services/storage/tab-state.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { Step } from "../../components/table/browsing.js" */
/** @import { Change, Edit, Study } from "../../services/studies/study.js" */

import { SIDES } from "../../services/base/sides.js";
import { shownName, t } from "../../services/i18n/catalogue.js";
import { openingOf } from "../../services/openings/names.js";
import { announce } from "../../ui/announcer.js";
import { byId, find, listenToClicks, relabel } from "../../ui/dom.js";
import { inform, showNotice, warn } from "../../ui/notice.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { playSound, soundOfMove } from "../../ui/sound.js";
import { hasGone, showView } from "../../ui/view.js";
import { saveTabState, unsavedGame } from "../../services/storage/tab-state.js";
import { isForAField, showBrowsing } from "../../components/table/browsing.js";
import { showState } from "../../services/games/result.js";
import { showClocks, showPlayers } from "../../components/table/players.js";
import { completeMove, describeArrival, viewOfPosition } from "../../services/games/position.js";
import { editDetails } from "./details.js";
import { EnginePanel } from "./engine-panel.js";
import { StudySession } from "../../services/studies/study-session.js";
import { NotesPanel } from "./notes-panel.js";
import { disown } from "../../services/studies/origin.js";
import { recoverEdits } from "../../services/studies/recovery.js";
import { VariationList } from "./variation-list.js";

/** @type {Shape["colour"][]} */
const PENS = ["green", "red", "blue", "yellow"];
/** The tab that had the focus saves as it loses it, and is given so many milliseconds to do so. */
const HANDOVER = 1000;

/** @typedef {{ ply?: number, bottom?: Side }} Where The end, seen as its player saw it, if left out. */

/** The analysis board. */
export class AnalysisScreen {
  #app;
  #kept;
  #engine;
  #notes = new NotesPanel((changes, typed) => {
    if (Object.keys(changes).length === 0) this.render();
    else this.#edit([{ kind: "annotate", notes: changes }], { typed });
  });
  /** @type {{ study: Study, list: VariationList } | null} */
  #drawn = null;
  /** @type {Side} */
  #bottom = "white";
  #drawing = false;
  #pen = PENS[0];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#kept = new StudySession(app, {
      onReplaced: () => {
        this.#saveTabState();
        this.render();
      },
      onForked: () => {
        this.#saveTabState();
        this.render();
        warn(t("forked"));
      },
      onRefused: (why) => {
        this.#drawn = null;
        // It may come in the middle of an edit, which ends by clearing the notice.
        queueMicrotask(() => {
          this.render();
          warn(why);
        });
      },
    });
    this.#engine = new EnginePanel(app, (moves) => this.#play(moves, false));
    listenToClicks({
      "review-study": () => this.#review(),
      promote: () => this.#edit([{ kind: "promote" }]),
      "main-line": () => this.#edit([{ kind: "makeMainLine" }]),
      remove: () => this.#remove(),
      arrows: () => {
        this.#drawing = !this.#drawing;
        this.render();
        if (this.#drawing) announce(t("howToDraw"));
      },
      pen: () => {
        this.#pen = PENS[(PENS.indexOf(this.#pen) + 1) % PENS.length];
        this.render();
      },
      details: () =>
        editDetails(this.#study.tree, { fixedResult: this.#kept.wasPlayedHere }, (changed) =>
          this.#edit(changed.map(([name, value]) => ({ kind: "setTag", name, value }))),
        ),
      keep: () => this.#save(),
      "undo-edit": () => this.#undo(),
      "new-analysis": () => this.openTree(app.malpan.createTree()),
      "play-from-here": () => app.play.chooseNewGame(this.position()),
    });
    document.addEventListener("keydown", (event) => {
      const undoes = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.code === "KeyZ";
      if (undoes && app.current === this && !isForAField(event)) this.#undo();
    });
    this.#saveBeforeOthersRead();
  }

  get #study() {
    return this.#kept.study;
  }

  get isBlank() {
    const { plies, fen } = this.#study.tree.summary();
    return this.#kept.id === null && plies === 0 && fen === this.#app.malpan.setUp().fen;
  }

  /** @param {Partial<TabState>} place */
  async resume({ analysis }) {
    await this.recoverEdits();
    if (!analysis) return;
    const record = analysis.id ? await this.#app.library.get(analysis.id) : null;
    const pgn = analysis.pgn ?? unsavedGame();
    catchEngineError(() => {
      if (record) this.#kept.openRecord(record);
      else if (pgn) this.#kept.openPgn(pgn);
      if (analysis.path) this.#study.follow(analysis.path);
      else this.#study.browse("last");
      this.#bottom = analysis.bottom === "black" ? "black" : "white";
    });
  }

  /** Saves what a tab that has crashed was editing. */
  recoverEdits() {
    return recoverEdits(this.#app);
  }

  /**
   * Throws if the engine cannot read it.
   *
   * @param {GameRecord} record
   * @param {Where} [where]
   */
  openRecord(record, where) {
    this.#kept.openRecord(record);
    this.#show({ bottom: record.summary.side ?? "white", ...where });
  }

  /**
   * @param {Tree} tree It is disposed of.
   * @param {Where} [where]
   */
  openTree(tree, where) {
    this.#kept.openTree(tree);
    this.#show(where);
  }

  /**
   * For a game that is still being played, and may end otherwise than here.
   *
   * @param {Tree} tree It is disposed of.
   * @param {Where} [where]
   */
  openCopy(tree, where) {
    disown(tree);
    this.openTree(tree, where);
  }

  /**
   * A finished game with a friend opens here once it has notes.
   *
   * @param {string} link
   * @param {SavedGame} state
   */
  offerLastLink(link, state) {
    const act = () => this.#app.later.sendToFriend(link, state);
    showNotice([t("lastLink")], "plain", { label: t("sendLink"), act });
  }

  enter() {
    const { board } = this.#app;
    board.use({
      onMove: (from, to, dragged) => this.#move(from, to, dragged),
      onDraw: (shape) => this.#draw(shape),
    });
    board.orient(this.#bottom);
    this.render(false);
  }

  leave() {
    this.#engine.rest();
    this.#kept.flush();
  }

  reword() {
    this.#study.readAll();
    this.#drawn = null;
  }

  /** @param {Step | number} where */
  browse(where) {
    const before = this.#study.id;
    this.#study.browse(where);
    if (this.#study.id === before) return;
    showNotice([]);
    this.render();
    const { comment, commentBefore, children } = this.#study.node;
    const branches = children.length > 1 ? t("branches", { count: children.length }) : "";
    announce([commentBefore, describeArrival(this.position()), comment, branches].join(" ").trim());
  }

  onShow() {
    return this.#study;
  }

  position() {
    return this.#study.tree.position(this.#study.id);
  }

  render(animated = true) {
    const { board, current } = this.#app;
    if (current !== this) return;
    const focused = document.activeElement;
    const { tree, id, node } = this.#study;
    const position = this.position();
    const { rules, fen, end, result } = tree.summary();
    const moves = this.#study.moves();
    const names = this.#names();

    showView("analysis");
    const mode = this.#drawing ? "draw" : undefined;
    const { shapes } = node;
    board.show({ ...viewOfPosition(position, true), shapes, pen: this.#pen, mode }, animated);
    this.#bottom = board.bottom;
    showPlayers(position, {
      bottom: board.bottom,
      toMove: position.turn,
      nameOf: (side) => names[side] || t(side),
    });
    showClocks(this.#study.clocks(), null);
    showState(position, id === end ? result : "*", openingOf(tree, id));
    showBrowsing({ atStart: id === 0, atEnd: node.children.length === 0 });
    this.#engine.follow({ rules, fen, moves }, position);
    find("play-from-here", HTMLButtonElement).disabled = position.legalMoves.length === 0;
    this.#showEdits(false);
    if (hasGone(focused)) board.focus();
  }

  /** @param {Where} [where] */
  #show({ ply = -1, bottom = "white" } = {}) {
    this.#study.follow({ ply: ply < 0 ? Infinity : ply, variations: [] });
    this.#bottom = bottom;
    this.#drawing = false;
    this.#app.go("analysis");
    announce(describeArrival(this.position()));
  }

  /** @param {boolean} typing All that a letter can change. */
  #showEdits(typing) {
    const study = this.#study;
    const names = this.#names();
    const players = SIDES.map((side) => names[side] || t(side)).join(" – ");
    if (this.#drawn?.study !== study) this.#drawn = { study, list: new VariationList(study.nodes) };
    this.#drawn.list.show(study.id, (names.white || names.black) && players);
    this.#notes.show(study.node, typing);
    this.#showActions();
    this.#saveTabState();
  }

  /** @param {Change | null} change */
  #updateList(change) {
    if (change?.rearranged || this.#drawn?.study !== this.#study) this.#drawn = null;
    else if (change) this.#drawn.list.update(change);
  }

  #saveTabState() {
    saveTabState({ analysis: { id: this.#kept.id, path: this.#study.path(), bottom: this.#bottom } });
  }

  /** Other tabs, and a banner's buttons, read the library while this screen is still on show. */
  #saveBeforeOthersRead() {
    const flush = () => this.#kept.flush();
    for (const type of ["blur", "pagehide"]) addEventListener(type, flush);
    document.addEventListener("visibilitychange", flush);
    /** @param {Event} event */
    const flushIfOutside = ({ target }) =>
      /** @type {Element} */ (target).closest("#board, [data-views~=analysis]") || flush();
    document.addEventListener("click", flushIfOutside, { capture: true });
    addEventListener("focus", () => {
      this.#kept.look();
      setTimeout(() => this.recoverEdits(), HANDOVER);
    });
  }

  #names() {
    const { White, Black } = this.#study.tree.tags();
    const known = (name = "") => (name === "?" ? "" : shownName(name));
    return { white: known(White), black: known(Black) };
  }

  #showActions() {
    const inVariation = this.#study.path().variations.length > 0;
    const enabled = {
      promote: inVariation,
      "main-line": inVariation,
      remove: this.#study.id !== 0,
      "undo-edit": this.#study.undos > 0,
      "review-study": this.#study.tree.summary().plies > 0,
    };
    for (const [id, on] of Object.entries(enabled)) find(id, HTMLButtonElement).disabled = !on;
    byId("keep").hidden = this.#kept.id !== null;
    byId("new-analysis").hidden = this.isBlank;
    byId("arrows").ariaPressed = String(this.#drawing);
    byId("pen").hidden = !this.#drawing;
    byId("pen").dataset.colour = this.#pen;
    relabel(byId("pen"), t("pen", { colour: t(this.#pen) }));
  }

  async #save() {
    const twin = await this.#kept.findTwin();
    if (twin) this.openRecord(twin, { ply: this.#study.node.ply, bottom: this.#bottom });
    // The list also shows games that storage has not taken.
    const isStored = twin && !this.#app.library.unsaved().some(({ id }) => id === twin.id);
    const saved = isStored || this.#kept.save();
    this.render();
    await saved;
    inform(t(isStored ? "alreadySaved" : "savedToLibrary"));
  }

  /** A review is kept with its game, so the game must be in the library. */
  async #review() {
    const twin = this.#kept.id === null && (await this.#kept.findTwin());
    if (!twin && this.#kept.id === null) this.#kept.save();
    this.#kept.flush();
    this.#saveTabState();
    this.#app.later.review.open(twin ? twin.id : (this.#kept.id ?? ""), this.#bottom);
  }

  #undo() {
    this.#updateList(this.#kept.undo());
    showNotice([]);
    this.render();
    announce(describeArrival(this.position()));
  }

  /**
   * @param {Edit[]} edits
   * @param {{ typed?: boolean, animated?: boolean }} [options]
   * @returns {"refused" | "made" | "copied"}
   */
  #edit(edits, { typed = false, animated = true } = {}) {
    const study = this.#study;
    const refusal = catchEngineError(() => this.#updateList(this.#kept.edit(edits, typed)));
    const copied = this.#study !== study;
    if (refusal) warn(refusal.message);
    else if (copied) inform(t(edits[0].kind === "play" ? "playedInCopy" : "editedInCopy"));
    else showNotice([]);
    if (typed) this.#showEdits(true);
    else this.render(animated);
    if (refusal) return "refused";
    return copied ? "copied" : "made";
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} dragged
   */
  async #move(from, to, dragged) {
    const move = await completeMove(this.#app.board, this.position(), from, to);
    if (move) this.#play([move], dragged);
  }

  /**
   * @param {string[]} moves
   * @param {boolean} dragged
   */
  #play(moves, dragged) {
    const edits = moves.map((move) => /** @type {Edit} */ ({ kind: "play", move }));
    if (this.#edit(edits, { animated: !dragged }) === "refused") return;
    const position = this.position();
    announce(describeArrival(position));
    playSound(soundOfMove(position));
  }

  /** @param {Shape} shape */
  #draw(shape) {
    const shapes = this.#study.shapesWith(shape);
    this.#edit([{ kind: "annotate", notes: { shapes } }]);
    const what = t(shape.from === shape.to ? "ring" : "arrow", { ...shape });
    announce(t(shapes.includes(shape) ? "drawn" : "rubbedOut", { what }));
  }

  #remove() {
    const move = this.#study.node.move?.san ?? "";
    if (this.#edit([{ kind: "remove" }]) === "made") inform(t("moveDeleted", { move }));
  }
}
