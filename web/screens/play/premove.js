import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";

/** @typedef {{ from: string, to: string }} Squares */

/** The one move that a player can make ahead, while the computer thinks. */
export class Premove {
  /** @type {{ squares: Squares | null, play: () => void } | null} */
  #held = null;
  #onChange;

  /**
   * @param {HTMLElement} board A press anywhere on it calls the move off, as Escape does.
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#onChange = onChange;
    const callOff = () => {
      if (!this.release()) return;
      announce(t("premoveDropped"));
      onChange();
    };
    board.addEventListener("pointerdown", callOff);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && callOff());
  }

  /** Null for a typed move, which is not read until it is played. */
  get squares() {
    return this.#held?.squares ?? null;
  }

  /**
   * @param {string} move As it is told to the player.
   * @param {Squares | null} squares
   * @param {() => void} play
   */
  hold(move, squares, play) {
    this.#held = { squares, play };
    announce(t("premoveHeld", { move }));
    this.#onChange();
  }

  /** Lets go of the move, and returns what plays it. */
  release() {
    const play = this.#held?.play ?? null;
    this.#held = null;
    return play;
  }
}
