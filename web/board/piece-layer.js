/** @import { Side } from "../lib/malpan.js" */
import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { element } from "../shell/dom.js";
import { installSprite } from "./sprite.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The adapter round cm-chessboard, which draws the pieces and slides them from one position to
 * the next. Its own input, coordinates and markers are not used: they lose taps that slide and
 * moves made in quick succession, and they need inline styles.
 */
export class PieceLayer {
  #root = element("div", { class: "piece-layer", "aria-hidden": "true" });
  #library;
  /** @type {{ fen: string, bottom: Side, animated: boolean } | null} */
  #wanted = null;
  /** @type {Promise<void>} */
  #drawn = Promise.resolve();

  /** @param {HTMLElement} frame */
  constructor(frame) {
    installSprite();
    frame.append(this.#root);
    this.#library = new Chessboard(this.#root, {
      style: { showCoordinates: false, animationDuration: 170 },
    });
  }

  /**
   * Positions that arrive during an animation are skipped but for the last, so the board never
   * lags behind the game.
   *
   * @param {string} fen
   * @param {Side} bottom
   * @param {boolean} animated
   */
  show(fen, bottom, animated) {
    this.#wanted = { fen, bottom, animated: animated && !reducedMotion.matches };
    this.#drawn = this.#drawn.then(() => this.#drawWanted()).catch(reportError);
  }

  /** Resolves when everything asked for so far is on the screen. */
  settled() {
    return this.#drawn;
  }

  /**
   * Fades the piece that is being dragged. Returns what undoes that.
   *
   * @param {string} square
   */
  fade(square) {
    const piece = this.#root.querySelector(`g[data-square="${square}"]`);
    piece?.classList.add("lifted");
    return () => piece?.classList.remove("lifted");
  }

  async #drawWanted() {
    if (!this.#wanted) return;
    const { fen, bottom, animated } = this.#wanted;
    this.#wanted = null;
    const colour = bottom === "white" ? "w" : "b";
    if (this.#library.getOrientation() !== colour)
      await this.#library.setOrientation(colour, animated);
    await this.#library.setPosition(fen, animated);
  }
}
