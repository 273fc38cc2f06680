/** @import { Piece, Rules, SetUpOptions, Side } from "../lib/malpan.js" */
/** @import { App, Start } from "../app/app.js" */
import { BLANK_VIEW } from "../board/board.js";
import { pieceName, t } from "../i18n/i18n.js";
import { announce } from "../shell/announcer.js";
import { byId, element, find, listenToClicks } from "../shell/dom.js";
import { refusalOf } from "../shell/refusal.js";
import { showView } from "../shell/view.js";
import { placeAtLoad, savePlace } from "../storage/place.js";
import { SparePieces } from "./spare-pieces.js";

/** The position editor. The engine makes every change, and says what is wrong with the result. */
export class EditorScreen {
  #app;
  #fen = find("fen", HTMLInputElement);
  #turn = find("editor-turn", HTMLSelectElement);
  #rules = find("editor-rules", HTMLSelectElement);
  #rights = [...byId("castling").querySelectorAll("input")];
  #spares;
  #setUp;
  /** Why the text in the FEN field cannot be read, if it cannot. */
  #unreadable = "";
  /** @type {Side} */
  #bottom = "white";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#setUp = app.malpan.setUp();
    const { editor } = placeAtLoad;
    if (editor) refusalOf(() => this.#load(/** @type {Start} */ (editor)));
    this.#spares = new SparePieces(app.board, {
      onChoose: () => this.render(),
      onDrop: (piece, square) => this.#put({ [square]: piece }, false),
    });

    byId("editor").addEventListener("submit", (event) => event.preventDefault());
    byId("editor").addEventListener("input", ({ target }) => {
      if (target === this.#fen) return this.#readFen();
      const claimed = this.#rights.filter(({ checked }) => checked);
      const castling = claimed.map(({ value }) => value).join("");
      this.#change({ turn: /** @type {Side} */ (this.#turn.value), castling });
    });
    listenToClicks({
      "reset-board": () => this.#change({ fen: undefined }),
      "clear-board": () => this.#change({ fen: "8/8/8/8/8/8/8/8 w - - 0 1" }),
      "play-position": () => app.play.chooseNewGame(this.#start),
      "analyse-position": () =>
        app.later.analysis.openTree(app.malpan.createTree(this.#start), { bottom: this.#bottom }),
    });
  }

  /**
   * The position on show elsewhere. The usual start is not worth losing a set-up for.
   *
   * @param {Start} start
   * @param {Side} bottom
   */
  offer({ rules, fen }, bottom) {
    const usual = (/** @type {Rules} */ each) => this.#app.malpan.setUp({ rules: each }).fen;
    if (fen === usual(rules) && this.#setUp.fen !== usual(this.#start.rules)) return;
    this.#load({ rules, fen });
    this.#bottom = bottom;
  }

  /** @param {string} text A FEN, or an attempt at one. */
  paste(text) {
    this.#app.go("editor");
    this.#fen.value = text.trim();
    this.#readFen();
  }

  enter() {
    const { board } = this.#app;
    board.use({
      onMove: (from, to, dragged) =>
        this.#put({ [from]: null, [to]: this.#setUp.pieces[from] ?? null }, !dragged),
      onRemove: (square) => this.#put({ [square]: null }, false),
      onPlace: (square) => this.#place(square),
    });
    board.orient(this.#bottom);
    this.#spares.tool = "move";
    this.#change({}, false);
  }

  render(animated = true, typing = this.#unreadable !== "") {
    const { board, malpan } = this.#app;
    // Asked again, since the language may have changed.
    const setUp = malpan.setUp({ rules: this.#start.rules, fen: this.#setUp.fen });
    const { fen, pieces, turn, castling, warnings } = setUp;
    showView("editor");
    const mode = this.#spares.tool === "move" ? "arrange" : "place";
    board.show({ ...BLANK_VIEW, fen, pieces, turn, active: true, mode }, animated);
    this.#bottom = board.bottom;
    this.#spares.show();
    this.#turn.value = turn;
    for (const right of this.#rights) right.checked = castling.includes(right.value);
    if (!typing) this.#fen.value = fen;
    this.#fen.ariaInvalid = String(this.#unreadable !== "");

    const faults = this.#unreadable ? [this.#unreadable] : setUp.faults;
    const ending = faults.length === 0 && this.#ending();
    const lines = faults.length > 0 ? faults : [ending || t("positionIsLegal"), ...warnings];
    const verdict = byId("verdict");
    verdict.dataset.tone = faults.length > 0 ? "refusal" : "plain";
    const items = lines.map((line) => element("p", {}, line.replaceAll("`", "")));
    // It is a live region, so the same words are not written again.
    if (items.map((item) => item.textContent).join("") !== verdict.textContent) {
      verdict.replaceChildren(...items);
    }
    find("analyse-position", HTMLButtonElement).disabled = faults.length > 0;
    find("play-position", HTMLButtonElement).disabled = ending !== "";
    savePlace({ editor: { rules: this.#start.rules, fen } });
  }

  /** @returns {Start} */
  get #start() {
    const { playable, fen } = this.#setUp;
    return { rules: /** @type {Rules} */ (this.#rules.value), fen: playable ?? fen };
  }

  /** @param {Start} start */
  #load({ rules, fen }) {
    this.#setUp = this.#app.malpan.setUp({ rules, fen });
    this.#rules.value = rules;
    this.#unreadable = "";
  }

  /** Why there is no move to make, or "". */
  #ending() {
    const tree = this.#app.malpan.createTree(this.#start);
    const { legalMoves, description } = tree.position(0);
    tree.dispose();
    return legalMoves.length === 0 ? description : "";
  }

  /** @param {SetUpOptions} changes */
  #apply(changes) {
    const { rules } = this.#start;
    this.#setUp = this.#app.malpan.setUp({ rules, fen: this.#setUp.fen, ...changes });
  }

  /**
   * @param {SetUpOptions} changes
   * @param {boolean} [animated]
   */
  #change(changes, animated = true) {
    this.#apply(changes);
    this.#unreadable = "";
    this.render(animated);
  }

  #readFen() {
    this.#unreadable = refusalOf(() => this.#apply({ fen: this.#fen.value }))?.message ?? "";
    this.render(true, true);
  }

  /** @param {string} square Putting a piece on its like takes it off. */
  #place(square) {
    const { tool } = this.#spares;
    const there = this.#setUp.pieces[square];
    const adds =
      typeof tool === "object" && (there?.side !== tool.side || there.kind !== tool.kind);
    this.#put({ [square]: adds ? tool : null }, false);
  }

  /**
   * @param {Record<string, Piece | null>} pieces
   * @param {boolean} animated
   */
  #put(pieces, animated) {
    this.#change({ pieces }, animated);
    for (const [square, piece] of Object.entries(pieces)) {
      announce(`${square}, ${piece ? pieceName(piece) : t("empty")}`);
    }
  }
}
