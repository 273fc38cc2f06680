/** @import { BoardView, Step } from "../services/games/position.js" */
/** @import { BoardContext } from "./context.js" */
/** @import { Settings } from "./settings.js" */
import { signOf } from "../services/games/glyphs.js";
import { describeArrival, viewOfPosition } from "../services/games/position.js";
import { wordsFor } from "../services/i18n/catalogue.js";
import { Fault } from "./faults.js";
import { emitMove } from "./move-event.js";
import { readGame } from "./reading.js";
import { TreeCursor } from "./tree-cursor.js";
import { t } from "./words.js";

/** With its variations. All of them are drawn at once. */
const MOST_MOVES = 5000;

/** A recorded game, to be stepped through from its start. */
export class GameController {
  canBrowse = true;
  #context;

  /**
   * @param {BoardContext} context
   * @param {Settings} settings
   * @param {string} text
   */
  constructor(context, settings, text) {
    if (!text) throw new Fault("noGame");
    const { tree } = readGame(context.malpan, settings, text);
    this.#context = context;
    this.cursor = new TreeCursor(tree);
    if (this.cursor.nodes.size > MOST_MOVES + 1)
      throw new Fault("tooManyMoves", { most: MOST_MOVES });
    this.tags = tree.tags();
    this.result = tree.summary().result;
  }

  /** @returns {BoardView} */
  board() {
    const { tree, id, node } = this.cursor;
    const view = viewOfPosition(tree.position(id), { bottom: "white", active: false });
    return { ...view, shapes: node.shapes };
  }

  /** @param {Step} step */
  browse(step) {
    this.goTo(this.cursor.after(step));
  }

  /** @param {number} id */
  goTo(id) {
    const { cursor } = this;
    if (id === cursor.id) return;
    cursor.id = id;
    const position = cursor.tree.position(id);
    const { commentBefore, comment, nags, parent } = cursor.node;
    const others = parent === null ? 0 : Number(cursor.nodes.get(parent)?.children.length) - 1;
    const rivals = others > 0 ? wordsFor(this.#context, t)("rivals", { others }) : "";
    const words = [commentBefore, describeArrival(position), ...nags.map(signOf), comment, rivals];
    this.#context.ui.announce(words.filter(Boolean).join(" "));
    emitMove(this.#context, position, { by: "game" });
    this.#context.redraw();
  }
}
