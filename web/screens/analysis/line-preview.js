/** @import { Context } from "../../services/context.js" */
/** @import { EngineLines } from "./engine-lines.js" */

/** The move of one of the engine's lines that is pointed at, and the position after it. */
export class LinePreview {
  /** @type {{ row: number, place: number, byKey: boolean } | null} */
  #pointed = null;
  #context;
  #engine;

  /**
   * @param {Context} context
   * @param {EngineLines} engine
   */
  constructor(context, engine) {
    this.#context = context;
    this.#engine = engine;
  }

  /** The line may have changed since it was pointed at. */
  get spot() {
    const moves = this.#pointed && this.#engine.lines?.[this.#pointed.row]?.moves;
    if (!this.#pointed || !moves?.length) return null;
    const place = Math.min(this.#pointed.place, moves.length - 1);
    return { ...this.#pointed, place, moves: moves.slice(0, place + 1) };
  }

  /** @param {Pick<import("../../api/malpan.js").TreePosition, "rules" | "fen">} start */
  positionFrom({ rules, fen }) {
    const moves = this.spot?.moves.map(({ uci }) => uci);
    if (!moves) return null;
    const tree = this.#context.malpan.createTree({ rules, fen, moves });
    const position = tree.position(tree.summary().end);
    tree.dispose();
    return position;
  }

  /**
   * @param {number} row
   * @param {number} place
   */
  point(row, place, byKey = false) {
    this.#pointed = { row, place, byKey };
    this.#context.redraw();
  }

  /** @param {number} by */
  step(by) {
    const { spot } = this;
    if (!spot) return;
    this.point(spot.row, Math.max(spot.place + by, 0), true);
    this.#context.ui.announce(this.spot?.moves.at(-1)?.description ?? "");
  }

  /** For a new position. The keyboard stays on its line. */
  rewind() {
    this.#pointed = this.#pointed?.byKey ? { ...this.#pointed, place: 0 } : null;
  }

  close() {
    this.#pointed = null;
    this.#context.redraw();
  }
}
