/** @import { BoardView } from "../../components/board/board.js" */
/** @import { Review, ReviewedMove } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
/** @import { Exercise } from "../../services/storage/cards.js" */
/** @import { Saying } from "../../components/table/coach-panel.js" */
/** @import { LinePlayer } from "../../services/games/line-player.js" */
/** @import { Showing } from "../../services/cards/deck.js" */
import { t } from "../../services/i18n/catalogue.js";
import { givesAnswerAway, hasRefutation, playLine } from "../../services/review/verdict.js";
import { announce } from "../../ui/announcer.js";
import { button, element } from "../../ui/dom.js";
import { warn } from "../../ui/notice.js";
import { playSound, soundOfMove } from "../../ui/sound.js";
import { wordsOf } from "../../components/table/coach-panel.js";
import { moveOf } from "../../services/games/line.js";
import { viewOfPosition } from "../../services/games/position.js";

/** One exercise: the player's tries, the hints, and the answer. */
export class Drill {
  exercise;
  /** @type {"asking" | "checking" | "wrong" | "right" | "shown"} */
  stage = "asking";
  hints = 0;
  /** @type {LinePlayer | null} */
  line = null;
  #app;
  #events;
  #tree;
  #id = 0;
  /** @type {Pick<Exercise, "move" | "saved"> | null} */
  #tried = null;
  #graded = false;

  /**
   * Throws if the engine cannot read it.
   *
   * @param {App} app
   * @param {Exercise} exercise
   * @param {{ onChange: () => void, onGraded: (showing: Showing) => void }} events
   */
  constructor(app, exercise, events) {
    this.#app = app;
    this.exercise = exercise;
    this.#events = events;
    this.#reviewOf(exercise);
    this.#tree = app.malpan.createTree({ rules: exercise.rules, fen: exercise.fen });
  }

  get isOpen() {
    return this.stage === "asking" || this.stage === "wrong";
  }

  get isDone() {
    return this.stage === "right" || this.stage === "shown";
  }

  position() {
    return this.line?.position() ?? this.#tree.position(this.#id);
  }

  /** @returns {BoardView} */
  view() {
    const view = viewOfPosition(this.position(), this.isOpen);
    if (!this.isOpen) return view;
    const { move, best } = this.#reviewOf(this.exercise);
    const { from, to } = this.#moveOf(move);
    return {
      ...view,
      lastMove: this.exercise.lastMove,
      shapes: [{ from, to, colour: "red" }],
      hint: this.hints > 1 ? { from: this.#moveOf(best).from, to: null } : null,
    };
  }

  /** @param {string} move Throws if it is not legal. */
  attempt(move) {
    this.#id = this.#tree.play(0, move);
    const position = this.position();
    playSound(soundOfMove(position));
    const { rules, fen } = this.exercise;
    const uci = position.lastMove?.uci ?? move;
    if (uci === this.exercise.move) return this.#judge(this.exercise, false);
    if (uci === this.#reviewOf(this.exercise).best) return this.#judge(null, true);

    this.stage = "checking";
    this.#events.onChange();
    this.#app.worker.want({
      task: { review: { rules, fen, moves: [uci] } },
      onResult: (/** @type {Review} */ { moves: [tried] }) => this.#judge(tried, tried.goodEnough),
      onFailure: () => {
        [this.stage, this.#id] = ["asking", 0];
        this.#events.onChange();
        warn(t("coachFailed"));
      },
    });
  }

  /** First what is at stake, and then the piece to move. */
  hint() {
    this.hints++;
    this.stage = "asking";
    this.#tell();
  }

  showAnswer() {
    this.#app.worker.want(null);
    this.stage = "shown";
    this.#grade("failed");
    this.#play(false);
  }

  close() {
    this.#app.worker.want(null);
    this.line?.close();
    this.#tree.dispose();
  }

  /** @returns {Saying} */
  saying() {
    const mistake = this.#reviewOf(this.exercise);
    const names = { move: this.#moveOf(mistake.move).san, best: this.#moveOf(mistake.best).san };
    if (this.stage === "checking") return { heading: t("checkingMove") };
    if (this.stage === "wrong") return this.#sayWrong();
    if (this.stage === "asking") return this.#ask(mistake, names.move);

    const tried = this.#tried && this.#moveOf(this.#tried.move).san;
    const right = tried ? t("rightToo", { ...names, move: tried }) : t("rightAndBest", names);
    return {
      heading:
        this.stage === "right" ? element("h2", { class: "right" }, right) : t("bestWas", names),
      text: mistake.reason?.text,
      buttons: [
        ...(hasRefutation(mistake.reason)
          ? [button("chip", t("showWhy"), () => this.#play(true))]
          : []),
        button("chip", t("showBest"), () => this.#play(false)),
      ],
    };
  }

  /**
   * @param {ReviewedMove} mistake
   * @param {string} move
   */
  #ask({ reason, best }, move) {
    const { pieces, turn } = this.position();
    const { from } = this.#moveOf(best);
    const lookFor = t(reason?.kind === "missed-mate" ? "lookForMate" : "lookForGain");
    const stake = givesAnswerAway(reason) ? lookFor : (reason?.text ?? t("lookForBetter"));
    const piece = t("hintPiece", { piece: t(pieces[from]?.kind ?? "pawn"), square: from });
    const texts = [t("wasPlayed", { move, game: this.exercise.game }), stake, `${stake} ${piece}`];
    return { heading: t("findBetter", { side: t(turn) }), text: texts[Math.min(this.hints, 2)] };
  }

  #sayWrong() {
    const { move, reason } = this.#reviewOf(this.#tried ?? this.exercise);
    const name = { move: this.#moveOf(move).san };
    const words = t(move === this.exercise.move ? "sameAgain" : "notThat", name);
    const text = reason && !givesAnswerAway(reason) ? reason.text : t("betterExists");
    return { heading: element("h2", { "data-judgement": "blunder" }, words), text };
  }

  /**
   * @param {Pick<Exercise, "move" | "saved"> | null} tried Null for the engine's own choice.
   * @param {boolean} right
   */
  #judge(tried, right) {
    this.#tried = tried;
    this.stage = right ? "right" : "wrong";
    if (!right) this.#id = 0;
    const helped = this.hints > 0 ? "helped" : "solved";
    this.#grade(right ? helped : "failed");
    playSound(right ? "start" : "refusal");
    this.#tell();
  }

  /** @param {Showing} showing Only the first try counts. */
  #grade(showing) {
    if (!this.#graded) this.#events.onGraded(showing);
    this.#graded = true;
  }

  /** @param {boolean} proof */
  #play(proof) {
    this.line?.close();
    const options = { proof, onChange: this.#events.onChange };
    this.line = playLine(this.#app.malpan, this.exercise, this.#reviewOf(this.exercise), options);
    this.#tell();
  }

  #tell() {
    this.#events.onChange();
    announce(wordsOf(this.saying()));
  }

  /** @param {Pick<Exercise, "move" | "saved">} reviewed It is worded afresh, in today's language. */
  #reviewOf({ move, saved }) {
    const { rules, fen } = this.exercise;
    return this.#app.malpan.review({ rules, fen, moves: [move], saved: [saved] }).moves[0];
  }

  /** @param {string} move */
  #moveOf(move) {
    return moveOf(this.#app.malpan, this.exercise, move);
  }
}
