/** @import { Review, SavedGame, Snapshot } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
import { moveOf } from "../../services/games/line.js";
import { setting } from "../../services/storage/settings.js";
import { t } from "./words.js";

/** Up to these the coach is on, until the player chooses. */
const HIGHEST_COACHED = { level: 4, rating: 1000 };

/** @param {Snapshot} game */
export function isCoached({ computer }) {
  const scale = computer?.level ? "level" : "rating";
  return (
    computer !== null && (setting("coach") ?? Number(computer[scale]) <= HIGHEST_COACHED[scale])
  );
}

/** Watches the player's moves against the computer, and speaks up after a blunder or a costly mistake. */
export class Coach {
  /** @type {string | null} */
  remark = null;
  #context;
  /** The computer is thinking in the other one. */
  #worker;
  #game;
  #turn = 0;
  /** A failure is told once, and not at every move. */
  #isFailing = false;

  /**
   * @param {Context} context
   * @param {{ canTakeBack: () => boolean, isRated: () => boolean, takeBack: () => void, onFailure: () => void }} game
   */
  constructor(context, game) {
    this.#context = context;
    this.#worker = context.worker.another();
    this.#game = game;
  }

  /**
   * @param {SavedGame} game Its last move is the player's.
   * @param {string} before The position that it was made in.
   */
  check({ rules, fen, moves }, before) {
    const { malpan, coach, tab } = this.#context;
    const options = { rules, fen, moves, skip: moves.length - 1 };
    const turn = this.#turn;
    const onFailure = () => {
      if (turn !== this.#turn || this.#isFailing) return;
      this.#isFailing = true;
      this.#game.onFailure();
    };
    /** @param {Review} review */
    const onResult = async ({ moves: [{ judgement, reason, saved }] }) => {
      // A side that is far ahead or behind loses little Win% even with a piece.
      const isCostly = judgement === "mistake" && reason?.kind === "loses-material";
      if (judgement !== "blunder" && !isCostly) return;
      // The worker's words are not in the player's language.
      const reader = await coach.load().catch(() => null);
      if (!reader) return onFailure();
      this.#isFailing = false;
      if (turn !== this.#turn || !this.#game.canTakeBack()) return;
      const [worded] = reader.review({ ...options, saved: [saved] }).moves;
      const san = (/** @type {string} */ uci) => moveOf(malpan, { rules, fen: before }, uci).san;
      const why =
        worded.reason?.text ?? t("betterThan", { best: san(worded.best), move: san(worded.move) });
      this.remark = t("remark", { judgement, why });
      this.repeat();
    };
    // Its worker may have yet to start, which the move should not wait for.
    tab.afterPaint(() => {
      if (turn === this.#turn)
        this.#worker.want({ task: { review: options }, onResult, onFailure });
    });
  }

  /** Shows its remark, if it has one. */
  repeat() {
    const offer = {
      label: t(this.#game.isRated() ? "takeBackUnrated" : "takeBack"),
      act: this.#game.takeBack,
    };
    if (this.remark) this.#context.ui.inform(this.remark, offer);
  }

  rest() {
    this.#turn++;
    this.#worker.want(null);
    this.remark = null;
  }
}
