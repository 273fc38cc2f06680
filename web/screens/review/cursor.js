/** @import { Side, TreePosition } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { BoardView, Step } from "../../services/games/position.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */
/** @import { CoachLine } from "../../services/review/verdict.js" */
import { JUDGEMENT_GLYPHS, signOf } from "../../services/games/glyphs.js";
import { moveOf } from "../../services/games/line.js";
import { LinePlayer } from "../../services/games/line-player.js";
import { viewOfPosition } from "../../services/games/position.js";
import { answerTo, givesAnswerAway, isGreat } from "../../services/review/verdict.js";
import { t } from "./words.js";

export const BEST_SIGN = "★";
const PENS = /** @type {const} */ ({ inaccuracy: "blue", mistake: "yellow", blunder: "red" });

/** Where the player is in a game: at a move, or in a line that the coach is showing from there. */
export class Cursor {
  game;
  ply = 0;
  /** @type {TreePosition} */
  position;
  /** @type {LinePlayer | null} */
  line = null;
  /**
   * The places of the moves whose better move has been asked for.
   *
   * @type {Set<number>}
   */
  seen;
  #showsAnswer = false;
  #context;

  /**
   * @param {Context} context
   * @param {ReviewedGame} game
   * @param {number} ply
   * @param {Iterable<number>} seen
   */
  constructor(context, game, ply, seen) {
    this.#context = context;
    this.game = game;
    this.seen = new Set(seen);
    this.position = this.goTo(ply);
  }

  /** What the review has on the move on show. */
  get reviewed() {
    return this.game.review?.moves[this.ply - 1] ?? null;
  }

  /** The move that should have been played, once it has been asked for. */
  get answer() {
    const { reviewed, game, ply } = this;
    if (!reviewed?.judgement || !this.seen.has(ply - 1)) return null;
    const [move] = answerTo(reviewed);
    return moveOf(this.#context.malpan, game.tree.position(game.ids[ply - 1]), move);
  }

  /** @param {number} ply */
  goTo(ply) {
    this.closeLine();
    this.ply = Math.max(0, Math.min(ply, this.game.moves.length));
    this.position = this.game.tree.position(this.game.ids[this.ply]);
    return this.position;
  }

  /**
   * @param {Step} step
   * @returns {number | null} The ply that it leads to, or null if it was taken within the line.
   */
  follow(step) {
    const { line, ply } = this;
    if (line && ((step === "next" && !line.atEnd) || (step === "previous" && !line.atStart))) {
      line.browse(step);
      return null;
    }
    // Stepping off either end of a line comes back to its move.
    const [previous, next] = line ? [ply, ply] : [ply - 1, ply + 1];
    return { first: 0, previous, below: previous, next, above: next, last: Infinity }[step];
  }

  /** @param {CoachLine} line One of those of the move on show. */
  showLine({ moves, from, isAnswer }) {
    const { game, ply } = this;
    const { rules, fen } = game.tree.position(game.ids[ply - 1]);
    this.closeLine();
    if (isAnswer) this.seen.add(ply - 1);
    this.#showsAnswer = isAnswer;
    this.line = new LinePlayer(this.#context, { rules, fen, moves }, from);
  }

  closeLine() {
    this.line?.close();
    this.line = null;
  }

  /**
   * @param {Side} bottom
   * @returns {BoardView}
   */
  boardView(bottom) {
    const position = this.line?.position() ?? this.position;
    return { ...viewOfPosition(position, { bottom, active: false }), ...this.#marks(position) };
  }

  /**
   * @param {TreePosition} position
   * @returns {Pick<BoardView, "badge" | "shapes" | "suggestion">}
   */
  #marks({ lastMove }) {
    const { reviewed, line } = this;
    // A line's first move is the one played or the better one. Those after it are not judged.
    if (!reviewed || (line && line.ply > 1)) return {};
    const { judgement, move, best, reason, book } = reviewed;
    const square = lastMove?.to;
    if (judgement ? line?.ply === 1 && this.#showsAnswer : move === best && !book) {
      const [sign, label] = isGreat(reviewed) ? ["!", t("greatMove")] : [BEST_SIGN, t("bestMove")];
      const badge = { sign, judgement: "right", label };
      return { badge: square ? { ...badge, square } : null };
    }
    if (!judgement) return {};
    const { from, to } = this.game.moves[this.ply - 1];
    const [sign, answer] = [signOf(JUDGEMENT_GLYPHS[judgement]), this.answer];
    // Something missed is drawn only once its answer has been asked for. The rest needs the move made.
    const isDrawn = givesAnswerAway(reason) ? answer : !line?.atStart;
    const drawn = (isDrawn && reason?.shapes.filter(({ colour }) => colour !== "green")) || [];
    return {
      badge: line?.atStart ? null : { square: to, sign, judgement, label: t(judgement) },
      shapes: [{ from, to, colour: PENS[judgement] }, ...drawn],
      suggestion: answer && { from: answer.from, to: answer.to },
    };
  }
}
