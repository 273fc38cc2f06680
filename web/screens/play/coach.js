/** @import { Game, Review, Snapshot } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { byId } from "../../ui/dom.js";
import { inform, showNotice } from "../../ui/notice.js";
import { saveSetting, setting } from "../../services/storage/settings.js";
import { moveOf } from "../../services/games/line.js";

/** Watches the player's moves against the computer, and speaks up after a blunder or a costly mistake. */
export class Coach {
  #app;
  /** The computer is thinking in the other one. */
  #worker;
  #takeBack;
  /**
   * Its words, in the language of the moment.
   *
   * @type {(() => string) | null}
   */
  #remark = null;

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
    byId("notice").addEventListener("click", () => {
      this.#remark = null;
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
      if (outcome) this.repeat();
      return;
    }
    this.rest();
    if (moved && computer && setting("coach")) this.#check(game, before);
  }

  /** Shows its remark again, after something has cleared the notice. */
  repeat() {
    if (this.#remark)
      showNotice([this.#remark()], "plain", { label: t("takeBack"), act: this.#takeBack });
  }

  rest() {
    this.#worker.want(null);
    this.#remark = null;
  }

  /**
   * @param {Game} game
   * @param {Snapshot} before
   */
  #check(game, before) {
    const { malpan } = this.#app;
    const { rules, fen, moves } = game.save();
    const options = { rules, fen, moves, skip: moves.length - 1 };
    const onResult = (/** @type {Review} */ { moves: [{ judgement, reason, saved }] }) => {
      // A side that is far ahead or behind loses little Win% even with a piece.
      const costly = judgement === "mistake" && reason?.kind === "loses-material";
      if ((judgement !== "blunder" && !costly) || !game.snapshot().canUndo) return;
      this.#remark = () => {
        const [worded] = malpan.review({ ...options, saved: [saved] }).moves;
        const san = (/** @type {string} */ uci) =>
          moveOf(malpan, { rules, fen: before.fen }, uci).san;
        const why =
          worded.reason?.text ??
          t("betterThan", { best: san(worded.best), move: san(worded.move) });
        return `${t(costly ? "mistake" : "blunder")}. ${why}`;
      };
      this.repeat();
      announce(this.#remark());
    };
    const onFailure = () => inform(t("coachFailed"));
    this.#worker.want({ task: { review: options }, onResult, onFailure });
  }
}
