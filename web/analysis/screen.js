/** @import { Shape, Side, Tree } from "../lib/malpan.js" */
/** @import { App } from "../shell/app.js" */
/** @import { Place } from "../storage/place.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Step } from "../table/browsing.js" */
import { t } from "../i18n/i18n.js";
import { openingOf } from "../openings/names.js";
import { announce } from "../shell/announcer.js";
import { byId, find, relabel } from "../shell/dom.js";
import { inform, showNotice, warn } from "../shell/notice.js";
import { refusalOf } from "../shell/refusal.js";
import { playSound } from "../shell/sound.js";
import { hasGone, showView } from "../shell/view.js";
import { newId } from "../storage/digest.js";
import { Keeper } from "../storage/keeper.js";
import { savePlace } from "../storage/place.js";
import { contentOf } from "../storage/record.js";
import { showBrowsing } from "../table/browsing.js";
import { showState } from "../table/game-state.js";
import { markCurrentMove, showMoves } from "../table/move-list.js";
import { showClocks, showPlayers } from "../table/players.js";
import { describeArrival, viewOfPosition } from "../table/tree-view.js";
import { editDetails } from "./details.js";
import { NotesPanel } from "./notes-panel.js";
import { Study } from "./study.js";

/** @type {Shape["colour"][]} */
const PENS = ["green", "red", "blue", "yellow"];

/** @typedef {{ ply?: number, bottom?: Side }} Where The end, seen as its player saw it, if left out. */

/** The analysis board. A game joins the library at its first edit, and is saved at every one. */
export class AnalysisScreen {
  #app;
  #study;
  /** @type {Keeper | null} */
  #keeper = null;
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
    this.#study = new Study(app.malpan.createTree());
    const actions = {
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
        editDetails(this.#study.tree, (changed) =>
          this.#edit(({ tree }) => {
            for (const [name, value] of changed) tree.setTag(name, value);
          }),
        ),
      keep: () => this.#edit(() => {}) && inform(t("savedToLibrary")),
      "new-analysis": () => this.openTree(app.malpan.createTree()),
      "play-from-here": () => app.play.chooseNewGame(this.position()),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    addEventListener("focus", () => this.#keeper?.look());
  }

  /** @param {Partial<Place>} place */
  async resume({ analysis }) {
    const record = analysis?.id ? await this.#app.library.get(analysis.id) : null;
    const pgn = record?.pgn ?? analysis?.pgn;
    if (!analysis || !pgn) return;
    refusalOf(() => {
      this.#load(this.#app.malpan.createTree({ pgn }), record);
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
    this.#load(tree, record);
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
    showMoves(this.#study.nodes);
    this.render(false);
  }

  reword() {
    if (this.#app.current === this) showMoves(this.#study.nodes);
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

  render(animated = true, typing = document.activeElement === byId("comment")) {
    const { board, current } = this.#app;
    if (current !== this) return;
    const focused = document.activeElement;
    const { tree, id, node } = this.#study;
    const position = this.position();
    const { end, result } = tree.summary();
    const { clocks, inVariation } = this.#study.survey();
    const { White, Black } = tree.tags();
    const names = { white: White, black: Black };

    showView("analysis");
    const mode = this.#drawing ? "draw" : undefined;
    const { shapes } = node;
    board.show({ ...viewOfPosition(position, true), shapes, pen: this.#pen, mode }, animated);
    this.#bottom = board.bottom;
    showPlayers(position, {
      bottom: board.bottom,
      toMove: position.turn,
      nameOf: (side) => names[side]?.replace(/^\?$/, "") || t(side),
    });
    showClocks(clocks, null);
    showState(position, id === end ? result : "*", openingOf(tree, id));
    showBrowsing({ atStart: id === 0, atEnd: node.children.length === 0 });
    markCurrentMove(id);
    this.#notes.show(node, typing);
    this.#showActions(inVariation, position.legalMoves.length > 0);
    if (hasGone(focused)) board.focus();

    const source = this.#keeper ? { id: this.#keeper.id } : { pgn: tree.pgn() };
    savePlace({ analysis: { ...source, moves: this.#study.moves(), bottom: this.#bottom } });
  }

  /**
   * @param {boolean} inVariation
   * @param {boolean} canMove
   */
  #showActions(inVariation, canMove) {
    const enabled = {
      promote: inVariation,
      "main-line": inVariation,
      remove: this.#study.id !== 0,
      "play-from-here": canMove,
    };
    for (const [id, on] of Object.entries(enabled)) find(id, HTMLButtonElement).disabled = !on;
    byId("keep").hidden = this.#keeper !== null;
    byId("new-analysis").hidden = this.#keeper === null && this.#study.tree.summary().plies === 0;
    byId("arrows").ariaPressed = String(this.#drawing);
    byId("pen").hidden = !this.#drawing;
    byId("pen").dataset.colour = this.#pen;
    relabel(byId("pen"), t("pen", { colour: t(this.#pen) }));
  }

  /**
   * @param {Tree} tree
   * @param {GameRecord | null} record
   */
  #load(tree, record) {
    this.#study.tree.dispose();
    this.#study = new Study(tree);
    this.#keeper?.close();
    this.#keeper = record && this.#keep(record);
  }

  /** @param {GameRecord | string} stored */
  #keep(stored) {
    return new Keeper(this.#app.library, stored, {
      onForked: () => {
        this.render();
        warn(t("forked"));
      },
      onReplaced: (record) => {
        // A deleted game stays on the board, and one that is being played again is not ours.
        if (record && !record.summary.playing && !refusalOf(() => this.#reread(record.pgn))) {
          this.reword();
        } else {
          this.#keeper?.close();
          this.#keeper = null;
        }
        this.render(true, false);
      },
    });
  }

  /**
   * @param {string} pgn
   * @param {string[]} [moves]
   */
  #reread(pgn, moves = this.#study.moves()) {
    const tree = this.#app.malpan.createTree({ pgn });
    this.#study.tree.dispose();
    this.#study = new Study(tree);
    this.#study.follow(moves);
  }

  /**
   * @param {(study: Study) => unknown} change Returns false if the game is as it was.
   * @param {{ typed?: boolean, animated?: boolean }} [options]
   * @returns {boolean} Whether the engine took it.
   */
  #edit(change, { typed = false, animated = true } = {}) {
    let changed = false;
    const refusal = refusalOf(() => {
      changed = change(this.#study) !== false;
    });
    if (refusal) warn(refusal.message);
    else showNotice([]);
    if (changed) {
      this.#study.refresh();
      this.#keeper ??= this.#keep(newId());
      const origin = this.#keeper.record?.summary ?? { kind: "analysis", side: null, level: null };
      this.#keeper.save(contentOf(this.#study.tree, origin));
      this.reword();
    }
    this.render(animated, typed);
    return !refusal;
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} dragged
   */
  async #move(from, to, dragged) {
    const promotes = this.position().legalMoves.includes(`${from}${to}q`);
    const piece = promotes ? await this.#app.board.askPromotion(to) : "";
    if (piece === null) return;
    if (!this.#edit((study) => study.play(from + to + piece), { animated: !dragged })) return;
    const position = this.position();
    announce(describeArrival(position));
    playSound(position.check ? "check" : position.lastMove?.captured ? "capture" : "move");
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
    const { tree, node } = this.#study;
    const [pgn, moves] = [tree.pgn(), this.#study.moves()];
    this.#edit((study) => study.remove());
    const act = () => this.#edit(() => this.#reread(pgn, moves));
    inform(t("moveDeleted", { move: node.move?.san ?? "" }), { label: t("undoDelete"), act });
  }
}
