/** @import { Piece, SetUpOptions } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Sketch } from "./sketch.js" */
import { addressOf } from "../../services/base/address.js";
import { flipFrom } from "../../services/games/position.js";
import { pieceName } from "../../services/i18n/names.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { judge, sketchOf } from "./sketch.js";
import { t } from "./words.js";

/** @typedef {Piece | "move" | "erase"} Tool */

const EMPTY_BOARD = "8/8/8/8/8/8/8/8 w - - 0 1";

/** The position editor. The engine makes every change, and says what is wrong with the result. */
export class SetupController {
  /** @type {Tool} */
  tool = "move";
  sketch;
  verdict;
  /**
   * Another position, which a press swaps for this one.
   *
   * @type {{ kind: "take" | "undo", other: Sketch } | null}
   */
  offer = null;
  context;
  /**
   * The saved game that the player came from.
   *
   * @type {string | null}
   */
  #from;

  /** @param {Context} context */
  constructor(context) {
    const kept = Object(tabState().editor);
    this.context = context;
    this.#from = typeof kept.from === "string" ? kept.from : null;
    this.sketch = sketchOf(context.malpan, { borrowed: true, ...kept });
    this.verdict = judge(context.malpan, this.sketch);
  }

  get backAddress() {
    return addressOf("analysis", { id: this.#from });
  }

  /** Whether there is work of the player's to lose. */
  get #hasWork() {
    return !this.sketch.borrowed && !this.#isUsual(this.sketch);
  }

  /** @param {Address} address */
  enter({ query, cargo }) {
    const { malpan, setAddress } = this.context;
    this.tool = "move";
    this.#show(this.sketch);
    if (cargo?.text !== undefined) {
      const own = this.#hasWork && this.sketch;
      this.type(cargo.text.trim());
      if (own) this.#offer("undo", own);
    } else if (query.fen || query.rules) {
      const { rules, fen, bottom, from = null } = query;
      this.#from = from;
      this.#borrow(sketchOf(malpan, { rules, typed: fen, bottom, borrowed: true }));
    }
    setAddress(addressOf("setup"));
  }

  reword() {
    this.verdict = judge(this.context.malpan, this.sketch);
  }

  /** @param {Tool} tool Choosing it again puts it down. */
  choose(tool) {
    this.tool = this.tool === tool ? "move" : tool;
    this.context.redraw();
  }

  /** @param {string} square Putting a piece on its like takes it off. */
  place(square) {
    const { tool } = this;
    const there = this.verdict.pieces[square];
    const adds =
      typeof tool === "object" && (there?.side !== tool.side || there.kind !== tool.kind);
    this.put({ [square]: adds ? tool : null });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  move(from, to) {
    this.put({ [from]: null, [to]: this.verdict.pieces[from] ?? null });
  }

  /** @param {Record<string, Piece | null>} pieces */
  put(pieces) {
    this.change({ pieces });
    for (const [square, piece] of Object.entries(pieces)) {
      const words = piece
        ? t("holds", { square, piece: pieceName(piece) })
        : t("isEmpty", { square });
      this.context.ui.announce(words);
    }
  }

  /** @param {string} right One of "KQkq". */
  toggleCastling(right) {
    const { castling } = this.verdict;
    const rights = [..."KQkq"].filter((each) => castling.includes(each) !== (each === right));
    this.change({ castling: rights.join("") });
  }

  reset() {
    this.change({ fen: undefined });
  }

  clear() {
    this.change({ fen: EMPTY_BOARD });
  }

  /** @param {SetUpOptions} changes */
  change(changes) {
    const { rules, fen, bottom } = this.sketch;
    const wanted = { rules, fen, ...changes };
    const changed = this.context.malpan.setUp(wanted).fen;
    this.#show({ rules: wanted.rules, fen: changed, bottom, borrowed: false });
  }

  /** @param {string} typed A FEN, or an attempt at one. */
  type(typed) {
    this.#show(sketchOf(this.context.malpan, { ...this.sketch, typed, borrowed: false }));
  }

  flip() {
    const bottom = flipFrom(this.context.ui, this.sketch.bottom);
    this.#show({ ...this.sketch, bottom }, this.offer);
  }

  takeOffer() {
    const { offer, sketch } = this;
    if (!offer) return;
    this.#show(offer.other);
    this.#offer(offer.kind === "take" ? "undo" : "take", sketch);
  }

  analyse() {
    const { rules, bottom } = this.sketch;
    const fen = this.verdict.playable;
    if (fen) this.context.go(addressOf("analysis", { rules, fen, bottom }));
  }

  play() {
    const { playable: fen, canPlay } = this.verdict;
    if (canPlay) this.context.go(addressOf("play", { new: true, rules: this.sketch.rules, fen }));
  }

  /** @param {Sketch} given Another screen's. If it would lose the player's own, it is only offered. */
  #borrow(given) {
    const { rules, fen } = this.sketch;
    const isSame = given.rules === rules && given.fen === (this.verdict.playable ?? fen);
    if (!this.#hasWork) return this.#show(given);
    this.#show(this.sketch);
    // The usual start is a press of Reset away.
    if (!isSame && !this.#isUsual(given)) this.#offer("take", given);
  }

  /** @param {Sketch} sketch */
  #isUsual({ rules, fen, typed = fen }) {
    return typed === fen && fen === this.context.malpan.setUp({ rules }).fen;
  }

  /**
   * @param {"take" | "undo"} kind
   * @param {Sketch} other
   */
  #offer(kind, other) {
    this.offer = { kind, other };
    this.context.ui.announce(t("offered", { kind }), { after: true });
  }

  /**
   * @param {Sketch} sketch
   * @param {SetupController["offer"]} [offer]
   */
  #show(sketch, offer = null) {
    this.sketch = sketch;
    this.offer = offer;
    this.verdict = judge(this.context.malpan, sketch);
    saveTabState({ editor: { ...sketch, from: this.#from } });
    this.context.redraw();
  }
}
