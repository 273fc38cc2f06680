/** @import { MoveReason, ReviewedMove } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { ReviewedGame } from "../../services/review/reviewed-game.js";
import { givesAnswerAway } from "../../services/review/verdict.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";

/** The reasons of a game's review, for the analysis board to draw. They are no part of its notes. */
export class StoredReview {
  #context;
  /** @type {ReviewedMove[]} */
  #moves = [];
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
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
    redraw();
  }

  /**
   * The reason whose line begins on that board.
   *
   * @param {string[]} played The moves that lead to it.
   * @returns {MoveReason | null}
   */
  reasonAfter(played) {
    const moves = this.#moves;
    if (played.some((move, ply) => move !== moves[ply]?.move)) return null;
    const [last, next] = [-1, 0].map((step) => moves[played.length + step]?.reason ?? null);
    if (last && !givesAnswerAway(last)) return last;
    return givesAnswerAway(next) ? next : null;
  }
}
