/** @import { Shape, Side, Tree } from "../lib/malpan.js" */
/** @import { App } from "../app/app.js" */
/** @import { Place } from "../storage/place.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Step } from "../table/browsing.js" */
/** @import { Study } from "./study.js" */

import { SIDES } from "../base/sides.js";
import { shownName, t } from "../i18n/i18n.js";
import { openingOf } from "../openings/names.js";
import { announce } from "../shell/announcer.js";
import { byId, find, listenToClicks, relabel } from "../shell/dom.js";
import { inform, showNotice, warn } from "../shell/notice.js";
import { refusalOf } from "../shell/refusal.js";
import { playSound, soundOfMove } from "../shell/sound.js";
import { hasGone, showView } from "../shell/view.js";
import { savePlace } from "../storage/place.js";
import { isForAField, showBrowsing } from "../table/browsing.js";
import { showState } from "../table/game-state.js";
import { markCurrentMove, showMoves } from "../table/move-list.js";
import { showClocks, showPlayers } from "../table/players.js";
import { completeMove, describeArrival, viewOfPosition } from "../table/tree-view.js";
import { editDetails } from "./details.js";
import { EnginePanel } from "./engine-panel.js";
import { KeptStudy } from "./kept-study.js";
import { NotesPanel } from "./notes-panel.js";

/** @type {Shape["colour"][]} */
const PENS = ["green", "red", "blue", "yellow"];

/** @typedef {{ ply?: number, bottom?: Side }} Where The end, seen as its player saw it, if left out. */

/** The analysis board. */
export class AnalysisScreen {
  #app;
  #kept;
  #engine;
  #notes = new NotesPanel((changes, typed) => {
    if (Object.keys(changes).length === 0) this.render();
    else this.#edit(() => this.#study.annotate(changes), { typed });
  });
  /** @type {Side} */
  #bottom = "white";
  #drawing = false;
  #pen = PENS[0];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#kept = new KeptStudy(app, {
      onReplaced: () => this.#redraw(),
      onForked: () => {
        this.render();
        warn(t("forked"));
      },
    });
    this.#engine = new EnginePanel(app, (moves) => this.#play(moves, false));
    listenToClicks({
      "review-study": () => this.#review(),
      promote: () => this.#edit(({ tree, id }) => tree.promote(id)),
      "main-line": () => this.#edit(({ tree, id }) => tree.makeMainLine(id)),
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
          this.#edit(({ tree }) => {
            for (const [name, value] of changed) tree.setTag(name, value);
          }),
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
  }

  get #study() {
    return this.#kept.study;
  }

  get isBlank() {
    const { plies, fen } = this.#study.tree.summary();
    return this.#kept.id === null && plies === 0 && fen === this.#app.malpan.setUp().fen;
  }

  /** @param {Partial<Place>} place */
  async resume({ analysis }) {
    const record = analysis?.id ? await this.#app.library.get(analysis.id) : null;
    const pgn = record?.pgn ?? analysis?.pgn;
    if (!analysis || !pgn) return;
    refusalOf(() => {
      this.#kept.open(this.#app.malpan.createTree({ pgn }), record);
      this.#study.follow(analysis.moves);
      this.#bottom = analysis.bottom === "black" ? "black" : "white";
    });
  }

  /**
   * Throws if the engine cannot read it.
   *
   * @param {GameRecord} record
   * @param {Where} [where]
   */
  openRecord(record, where) {
    const bottom = record.summary.side ?? "white";
    this.openTree(this.#app.malpan.createTree({ pgn: record.pgn }), { bottom, ...where }, record);
  }

  /**
   * @param {Tree} tree It is the screen's from now on.
   * @param {Where} [where]
   * @param {GameRecord | null} [record]
   */
  openTree(tree, { ply = -1, bottom = "white" } = {}, record = null) {
    this.#kept.open(tree, record);
    this.#study.id = [0, ...tree.mainLine()].at(ply) ?? 0;
    this.#bottom = bottom;
    this.#drawing = false;
    this.#app.go("analysis");
    announce(describeArrival(this.position()));
  }

  enter() {
    const { board } = this.#app;
    board.use({
      onMove: (from, to, dragged) => this.#move(from, to, dragged),
      onDraw: (shape) => this.#draw(shape),
    });
    board.orient(this.#bottom);
    this.#showMoves();
    this.render(false);
  }

  leave() {
    this.#engine.rest();
  }

  reword() {
    if (this.#app.current === this) this.#showMoves();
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

  render(animated = true, typing = false) {
    const { board, current } = this.#app;
    if (current !== this) return;
    const focused = document.activeElement;
    const { tree, id, node } = this.#study;
    const position = this.position();
    const { rules, fen, end, result, plies } = tree.summary();
    const moves = this.#study.moves();
    const { clocks, inVariation } = this.#study.survey();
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
    showClocks(clocks, null);
    showState(position, id === end ? result : "*", openingOf(tree, id));
    showBrowsing({ atStart: id === 0, atEnd: node.children.length === 0 });
    markCurrentMove(id);
    this.#engine.follow({ rules, fen, moves }, position);
    this.#notes.show(node, typing);
    this.#showActions(inVariation, position.legalMoves.length > 0, plies > 0);
    if (hasGone(focused)) board.focus();

    const source = this.#kept.id ? { id: this.#kept.id } : { pgn: tree.pgn() };
    savePlace({ analysis: { ...source, moves, bottom: this.#bottom } });
  }

  #showMoves() {
    const names = this.#names();
    const players = SIDES.map((side) => names[side] || t(side)).join(" – ");
    showMoves(this.#study.nodes, (names.white || names.black) && players);
  }

  #names() {
    const { White, Black } = this.#study.tree.tags();
    const known = (name = "") => (name === "?" ? "" : shownName(name));
    return { white: known(White), black: known(Black) };
  }

  /**
   * @param {boolean} inVariation
   * @param {boolean} canMove
   * @param {boolean} hasMoves
   */
  #showActions(inVariation, canMove, hasMoves) {
    const enabled = {
      promote: inVariation,
      "main-line": inVariation,
      remove: this.#study.id !== 0,
      "play-from-here": canMove,
      "undo-edit": this.#kept.canUndo,
      "review-study": hasMoves,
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
    else this.#kept.save();
    this.render();
    inform(t(twin ? "alreadySaved" : "savedToLibrary"));
  }

  /** A review is kept with its game, so the game must be in the library. */
  async #review() {
    const twin = this.#kept.id === null && (await this.#kept.findTwin());
    if (!twin && this.#kept.id === null) this.#kept.save();
    this.#app.later.review.open(twin ? twin.id : (this.#kept.id ?? ""), this.#bottom);
  }

  #undo() {
    this.#kept.undo();
    showNotice([]);
    this.#redraw();
    announce(describeArrival(this.position()));
  }

  #redraw() {
    this.reword();
    this.render();
  }

  /**
   * @param {(study: Study) => unknown} change Returns false if the game is as it was.
   * @param {{ typed?: boolean, animated?: boolean }} [options]
   * @returns {boolean} Whether the engine took it.
   */
  #edit(change, { typed = false, animated = true } = {}) {
    const refusal = refusalOf(() => this.#kept.edit(change, typed) && this.reword());
    if (refusal) warn(refusal.message);
    else showNotice([]);
    this.render(animated, typed);
    return !refusal;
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
    let copied = false;
    const play = () => {
      let changed = false;
      for (const move of moves) {
        const pastEnd = this.#kept.playPastEnd(move);
        copied ||= pastEnd;
        if (!pastEnd && this.#study.play(move)) changed = true;
        this.#study.refresh();
      }
      if (copied) this.reword();
      return changed;
    };
    if (!this.#edit(play, { animated: !dragged })) return;
    if (copied) inform(t("playedInCopy"));
    const position = this.position();
    announce(describeArrival(position));
    playSound(soundOfMove(position));
  }

  /** @param {Shape} shape */
  #draw(shape) {
    let drawn = false;
    this.#edit((study) => {
      drawn = study.toggleShape(shape);
    });
    const what = t(shape.from === shape.to ? "ring" : "arrow", { ...shape });
    announce(t(drawn ? "drawn" : "rubbedOut", { what }));
  }

  #remove() {
    const move = this.#study.node.move?.san ?? "";
    this.#edit((study) => study.remove());
    inform(t("moveDeleted", { move }));
  }
}
