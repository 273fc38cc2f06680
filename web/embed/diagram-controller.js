/** @import { BoardView } from "../services/games/position.js" */
/** @import { BoardContext } from "./context.js" */
/** @import { Settings } from "./settings.js" */
import { viewOfPosition } from "../services/games/position.js";
import { readGame } from "./reading.js";

/** The position where the text ends, with its last move and its arrows. */
export class DiagramController {
  /** @type {BoardView} */
  #view;

  /**
   * @param {BoardContext} context
   * @param {Settings} settings
   * @param {string} text
   */
  constructor({ malpan }, settings, text) {
    // A lesson's diagram often has no kings. No move can be made in it, but it can have arrows.
    const { fen, rules } = settings;
    const sketch = fen && malpan.setUp({ fen, rules });
    const isSketch = sketch && !sketch.playable && /^(\s*\{[^}]*\})*[\s*]*$/.test(text);
    const { tree } = readGame(malpan, isSketch ? { fen: undefined, rules } : settings, text);
    const { end } = tree.summary();
    const view = viewOfPosition(tree.position(end), { bottom: "white", active: false });
    const standing = isSketch && { fen: sketch.fen, pieces: sketch.pieces, turn: sketch.turn };
    this.#view = { ...view, ...standing, shapes: tree.node(end).shapes, isStill: true };
    tree.dispose();
  }

  board() {
    return this.#view;
  }
}
