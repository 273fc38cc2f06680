/** @import { ReviewedMove } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { ReviewedGame } from "../../services/review/reviewed-game.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";

/** A game's review, for the analysis board to tell and draw. It is no part of its notes. */
export class StoredReview {
  #context;
  /** @type {ReviewedMove[]} */
  #moves = [];
  #turn = 0;
  #onRead;

  /**
   * @param {Context} context
   * @param {() => void} onRead
   */
  constructor(context, onRead) {
    this.#onRead = onRead;
    this.#context = context;
  }

  /** @param {string | null} id The game on the board, if it is in the library. */
  async read(id) {
    const { library, malpan, redraw } = this.#context;
    const turn = ++this.#turn;
    this.#moves = [];
    const record = id ? await orFailure(library.get(id)) : null;
    if (record instanceof StorageError || !record?.review) return;
    const coach = await this.#context.coach.load().catch(() => undefined);
    if (turn !== this.#turn) return;
    catchEngineError(() => {
      const game = new ReviewedGame({ malpan, coach }, record);
      this.#moves = game.review?.moves ?? [];
      game.dispose();
    });
    this.#onRead();
    redraw();
  }

  /**
   * The reviewed moves that lead to a board and from it, if it is on the main line.
   *
   * @param {string[]} played The moves that lead to it.
   * @returns {{ last?: ReviewedMove, next?: ReviewedMove }}
   */
  around(played) {
    const moves = this.#moves;
    if (played.some((move, ply) => move !== moves[ply]?.move)) return {};
    return { last: moves[played.length - 1], next: moves[played.length] };
  }
}
