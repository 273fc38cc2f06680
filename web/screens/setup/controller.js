/** @import { Piece, Rules, SetUpOptions, Side } from "../../api/malpan.js" */
/** @import { App, Start } from "../../app/app.js" */
/** @import { TabState } from "../../services/storage/tab-state.js" */
import { BLANK_VIEW } from "../../components/board/board.js";
import { pieceName, t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { byId, element, find, listenToClicks } from "../../ui/dom.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { showView } from "../../ui/view.js";
import { tabStateAtLoad, saveTabState } from "../../services/storage/tab-state.js";
import { Offer } from "./offer.js";
import { SparePieces } from "./spare-pieces.js";

/** The position editor. The engine makes every change, and says what is wrong with the result. */
export class EditorScreen {
  #app;
  #fen = find("fen", HTMLInputElement);
  #turn = find("editor-turn", HTMLSelectElement);
  #rules = find("editor-rules", HTMLSelectElement);
  #rights = [...byId("castling").querySelectorAll("input")];
  #offer = new Offer();
  #spares;
  #setUp;
  /** Why the text in the FEN field cannot be read, if it cannot. */
  #unreadable = "";
  /** @type {Side} */
  #bottom = "white";
  /** Whether the position only came from another screen, and so is no work of the player's. */
  #borrowed = true;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#setUp = app.malpan.setUp();
    const { editor } = tabStateAtLoad;
    if (editor) catchEngineError(() => this.#restore(editor));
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
   * Opens on the position that another screen was showing. If that would lose the player's own
   * set-up, it is only offered.
   *
   * @param {Start} start
   * @param {Side} bottom
   */
  openFrom({ rules, fen }, bottom) {
    const usual = (/** @type {Rules} */ each) => this.#app.malpan.setUp({ rules: each }).fen;
    const own = this.#start;
    const isSame = fen === own.fen && rules === own.rules;
    // The usual start is a press of Reset away.
    const isWorthTaking = fen !== usual(rules) || this.#setUp.fen === usual(own.rules);
    const hasWork = this.#hasWork;
    if (isWorthTaking && !hasWork) this.#restore({ rules, fen, bottom, borrowed: true });
    this.#app.go("editor");
    if (isWorthTaking && hasWork && !isSame) this.#offerToTake({ rules, fen, bottom });
  }

  /** @param {string} text A FEN, or an attempt at one. */
  paste(text) {
    const before = this.#hasWork && this.#state;
    this.#app.go("editor");
    this.#fen.value = text.trim();
    this.#readFen();
    if (before) this.#offerToUndo(before);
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
    this.#offer.withdraw();
    this.render(false);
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
    this.#offer.show();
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
    saveTabState({ editor: this.#state });
  }

  get #hasWork() {
    const { fen } = this.#app.malpan.setUp({ rules: this.#start.rules });
    return !this.#borrowed && (this.#setUp.fen !== fen || this.#unreadable !== "");
  }

  /** @returns {TabState["editor"]} */
  get #state() {
    return {
      rules: this.#start.rules,
      fen: this.#setUp.fen,
      bottom: this.#bottom,
      typed: this.#unreadable ? this.#fen.value : undefined,
      borrowed: this.#borrowed,
    };
  }

  /** @returns {Start} */
  get #start() {
    const { playable, fen } = this.#setUp;
    return { rules: /** @type {Rules} */ (this.#rules.value), fen: playable ?? fen };
  }

  /** @param {TabState["editor"]} state */
  #restore({ rules, fen, bottom, typed, borrowed = false }) {
    this.#setUp = this.#app.malpan.setUp({ rules: /** @type {Rules} */ (rules), fen });
    this.#rules.value = rules;
    this.#bottom = bottom === "black" ? "black" : "white";
    this.#borrowed = borrowed;
    this.#fen.value = typed ?? fen;
    this.#unreadable = typed === undefined ? "" : this.#refusalOfFen();
  }

  /** @param {TabState["editor"]} state */
  #offerToTake(state) {
    this.#offer.make("setUpKept", "takePosition", () => this.#offerToUndo(this.#swapFor(state)));
  }

  /** @param {TabState["editor"]} state */
  #offerToUndo(state) {
    this.#offer.make("positionTaken", "undoDelete", () => this.#offerToTake(this.#swapFor(state)));
  }

  /**
   * @param {TabState["editor"]} state
   * @returns {TabState["editor"]} What it has replaced.
   */
  #swapFor(state) {
    const before = this.#state;
    this.#restore(state);
    this.#app.board.orient(this.#bottom);
    this.render();
    return before;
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
    this.#borrowed = false;
    this.#offer.withdraw();
    this.render(animated);
  }

  #readFen() {
    this.#unreadable = this.#refusalOfFen();
    this.#borrowed = false;
    this.#offer.withdraw();
    this.render(true, true);
  }

  /** Takes the text of the FEN field, or says why it cannot. */
  #refusalOfFen() {
    return catchEngineError(() => this.#apply({ fen: this.#fen.value }))?.message ?? "";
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
