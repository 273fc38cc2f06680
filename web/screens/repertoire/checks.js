/** @import { ReviewedMove } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { RepertoireController } from "./controller.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { numbered } from "../../services/games/line.js";
import { playedOf } from "./cursor.js";

/** Of each kind. The nearest to the start come first, and matter most. */
const MOST_LISTED = 30;

/** What needs a second look: two moves in one position, and moves that the engine finds bad. */
export class Checks {
  /** @type {string[]} */
  conflicts = [];
  /** @type {{ epd: string, move: string }[]} */
  mistakes = [];
  /** How many moves of the player's there are, and how many of them the engine has looked at. */
  progress = { done: 0, total: 0 };
  #context;
  #screen;
  /** @type {Map<string, ReviewedMove | null>} */
  #reviews = new Map();
  /** @type {{ key: string, rows: ReturnType<Checks["describe"]> } | null} */
  #listed = null;

  /**
   * @param {Context} context
   * @param {RepertoireController} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#screen = screen;
  }

  /** The first of each kind, with the lines to them. */
  get rows() {
    const { repertoire } = this.#screen;
    const key = [repertoire.side, repertoire.revision, this.mistakes.length].join();
    if (this.#listed?.key !== key) this.#listed = { key, rows: this.describe() };
    return this.#listed.rows;
  }

  recount() {
    const { repertoire } = this.#screen;
    [this.conflicts, this.mistakes, this.progress] = [[], [], { done: 0, total: 0 }];
    for (const epd of repertoire.ownPositions) {
      const moves = repertoire.movesAt(epd);
      if (moves.length > 1) this.conflicts.push(epd);
      for (const { move, review } of moves) {
        if (review) this.mistakes.push({ epd, move });
        this.progress.done += Number(review !== undefined);
        this.progress.total++;
      }
    }
  }

  reword() {
    this.#reviews.clear();
    this.#listed = null;
  }

  /**
   * What the engine has against a move, if anything.
   *
   * @param {string} epd
   * @param {string} move
   */
  reviewOf(epd, move) {
    const saved = this.#screen.repertoire.find(epd, move)?.review;
    const key = [epd, move, saved].join();
    if (saved && !this.#reviews.has(key)) {
      this.#reviews.set(key, null);
      catchEngineError(() => {
        const review = this.#screen.coach.review({ fen: epd, moves: [move], saved: [saved] });
        this.#reviews.set(key, review.moves[0]);
      });
    }
    return this.#reviews.get(key) ?? null;
  }

  describe() {
    const { repertoire } = this.#screen;
    const { malpan } = this.#context;
    /** @param {{ epd: string, move?: string }[]} items */
    const rowsOf = (items) => {
      const lines = repertoire.graph.linesTo(items.slice(0, MOST_LISTED).map(({ epd }) => epd));
      return lines.map((found, place) => {
        const [{ epd, move }, moves] = [items[place], found ?? []];
        const choices = repertoire.graph
          .movesAfter(moves, 0)
          .filter((choice) => !move || choice.move.uci === move);
        return {
          moves,
          line: playedOf(malpan, moves).map(numbered).join(" "),
          names: choices.map((choice) => numbered(choice.move)),
          review: move ? this.reviewOf(epd, move) : null,
        };
      });
    };
    return {
      conflicts: rowsOf(this.conflicts.map((epd) => ({ epd }))),
      mistakes: rowsOf(this.mistakes),
    };
  }
}
