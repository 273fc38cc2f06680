/** @import { MoveReason, ReasonKind, Review, ReviewOptions, SavedGame, Shape, Snapshot } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
import { textOf } from "../../services/review/plain-words.js";
import { setting } from "../../services/storage/settings.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { t } from "./words.js";

/** Up to these the coach is on, until the player chooses. */
const HIGHEST_COACHED = { level: 4, rating: 1000 };
/** @type {(ReasonKind | undefined)[]} */
const COSTLY = ["loses-material", "allows-mate"];

/** @param {Snapshot} game */
export function isCoached({ computer }) {
  const scale = computer?.level ? "level" : "rating";
  return (
    computer !== null && (setting("coach") ?? Number(computer[scale]) <= HIGHEST_COACHED[scale])
  );
}

/** Watches the player's moves against the computer, and speaks up after a blunder or a costly mistake. */
export class Coach {
  /** @type {{ text: string, shapes: Shape[], plies: number } | null} About the move that made so many plies. */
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
   * @param {{ snapshot: () => Snapshot, undo: () => boolean, onFailure: () => void }} game
   */
  constructor(context, game) {
    this.#context = context;
    this.#worker = context.worker.another();
    this.#game = game;
  }

  /** @param {SavedGame} game Its last move is the player's. One before a premove is still watched. */
  check({ rules, fen, moves }) {
    this.#watch({ rules, fen, moves, skip: tabState().watched?.skip ?? moves.length - 1 });
  }

  /** @param {SavedGame} game What was being watched in it, before a reload or a rest, is watched again. */
  resume({ rules, fen, moves }) {
    const { watched } = tabState();
    const played = moves.slice(0, watched?.moves?.length);
    const options = { rules, fen, moves: played, skip: watched?.skip };
    if (JSON.stringify(options) === JSON.stringify(watched)) this.#watch(options);
    else this.forget();
  }

  /** Shows its remark, if it has one. */
  repeat() {
    const { remark } = this;
    const { snapshot, undo } = this.#game;
    if (!remark) return;
    this.#context.ui.inform(remark.text, {
      label: t(snapshot().rated ? "takeBackUnrated" : "takeBack"),
      act() {
        while (snapshot().plies >= remark.plies && undo());
      },
    });
  }

  rest() {
    this.#turn++;
    this.#worker.want(null);
    this.remark = null;
  }

  forget() {
    this.rest();
    if (tabState().watched) saveTabState({ watched: null });
  }

  /** @param {ReviewOptions & { skip: number }} options */
  #watch(options) {
    const { coach, tab } = this.#context;
    const turn = ++this.#turn;
    const onFailure = () => {
      if (turn !== this.#turn || this.#isFailing) return;
      this.#isFailing = true;
      this.#game.onFailure();
    };
    /** @param {Review} review */
    const onResult = async ({ moves }) => {
      // A side that is far ahead or behind loses little Win% even with a piece, or to a mate.
      const place = moves.findIndex(
        ({ judgement, reason }, each) =>
          each % 2 === 0 &&
          (judgement === "blunder" || (judgement === "mistake" && COSTLY.includes(reason?.kind))),
      );
      if (place < 0) return this.remark || saveTabState({ watched: null });
      // The worker's words are not in the player's language.
      const reader = await coach.load().catch(() => null);
      if (!reader) return onFailure();
      this.#isFailing = false;
      const { canUndo, computer } = this.#game.snapshot();
      if (turn !== this.#turn || !canUndo || this.remark) return;
      const saved = moves.map((move) => move.saved);
      const { judgement, reason, advice } = reader.review({ ...options, saved }).moves[place];
      const why = textOf(/** @type {MoveReason} */ (reason ?? advice), computer?.rating);
      const text = t("remark", { judgement: `${judgement}`, why });
      this.remark = { text, shapes: reason?.shapes ?? [], plies: options.skip + place + 1 };
      this.repeat();
    };
    // Its worker may have yet to start, which the move should not wait for.
    tab.afterPaint(() => {
      if (turn !== this.#turn) return;
      saveTabState({ watched: options });
      this.#worker.want({ task: { review: options }, onResult, onFailure });
    });
  }
}
