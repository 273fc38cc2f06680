/** @import { Game, Review, Snapshot } from "../lib/malpan.js" */
/** @import { App } from "../shell/app.js" */
import { t } from "../i18n/i18n.js";
import { byId } from "../shell/dom.js";
import { inform } from "../shell/notice.js";
import { saveSetting, setting } from "../storage/settings.js";
import { movesOf } from "../table/line.js";

/** Watches the player's moves against the computer, and speaks up after a blunder. */
export class Coach {
  #app;
  /** The computer is thinking in the other one. */
  #worker;
  #takeBack;
  /** @type {(() => void) | null} */
  #speak = null;

  /**
   * @param {App} app
   * @param {() => void} takeBack
   */
  constructor(app, takeBack) {
    this.#app = app;
    this.#worker = app.worker.another();
    this.#takeBack = takeBack;
    byId("coach-toggle").addEventListener("click", () => {
      saveSetting("coach", !setting("coach"));
      this.rest();
      app.current?.render();
      inform(t(setting("coach") ? "coachOn" : "coachOff"));
    });
  }

  /**
   * To be called whenever the game has moved on.
   *
   * @param {Game} game
   * @param {Snapshot} before
   */
  follow(game, before) {
    const { plies, gameNumber, computer, lastMove, outcome } = game.snapshot();
    const moved = gameNumber === before.gameNumber && plies > before.plies;
    if (moved && lastMove?.side === computer?.side) {
      // The end of the game has cleared the notice.
      if (outcome) this.#speak?.();
      return;
    }
    this.rest();
    if (moved && computer && setting("coach")) this.#check(game, before);
  }

  rest() {
    this.#worker.want(null);
    this.#speak = null;
  }

  /**
   * @param {Game} game
   * @param {Snapshot} before
   */
  #check(game, before) {
    const { malpan } = this.#app;
    const { rules, fen, moves } = game.save();
    const options = { rules, fen, moves, skip: moves.length - 1 };
    const onResult = (/** @type {Review} */ { moves: [{ judgement, saved }] }) => {
      if (judgement !== "blunder") return;
      this.#speak = () => {
        const [{ reason, move, best }] = malpan.review({ ...options, saved: [saved] }).moves;
        const san = (/** @type {string} */ uci) =>
          movesOf(malpan, { rules, fen: before.fen, moves: [uci] })[0].san;
        const why = reason?.text ?? t("betterThan", { best: san(best), move: san(move) });
        inform(`${t("blunder")}. ${why}`, { label: t("takeBack"), act: this.#takeBack });
      };
      if (game.snapshot().canUndo) this.#speak();
    };
    const onFailure = () => inform(t("coachFailed"));
    this.#worker.want({ task: { review: options }, onResult, onFailure });
  }
}
