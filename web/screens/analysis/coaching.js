/** @import { Shape, TreePosition } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Line } from "../../services/games/line.js" */
import { textOf } from "../../services/review/plain-words.js";
import { wordsOf } from "../../services/review/saying.js";
import { givesAnswerAway } from "../../services/review/verdict.js";
import { setting } from "../../services/storage/settings.js";
import { Advisor } from "./advisor.js";
import { describeLikely, describeThreat, remarkOn } from "./sayings.js";
import { StoredReview } from "./stored-review.js";

/** What the coach says and draws at the position on show: from the game's review, or else afresh. */
export class Coaching {
  advisor;
  #ui;
  #review;
  /** @type {{ line: Line, position: TreePosition } | null} */
  #subject = null;

  /** @param {Context} context */
  constructor(context) {
    this.#ui = context.ui;
    this.#review = new StoredReview(context, () => this.update());
    this.advisor = new Advisor(context, (about) => this.#announce(about));
  }

  /** The reason whose line begins on this board. */
  get reason() {
    const reason = this.#verdict?.reason ?? null;
    return reason && !givesAnswerAway(reason) ? reason : this.chance;
  }

  /** What the game's next move misses. */
  get chance() {
    const moves = setting("engineCoach") && this.#subject?.line.moves;
    const reason = (moves && this.#review.around(moves).next?.reason) || null;
    return givesAnswerAway(reason) ? reason : null;
  }

  /** On the move that led here. */
  get remark() {
    const [verdict, move] = [this.#verdict, this.#subject?.position.lastMove];
    return verdict && move?.from ? remarkOn(verdict, move) : null;
  }

  /** Whether a remark is on its way. */
  get isJudging() {
    const isAsked = setting("engine") && setting("engineCoach");
    return isAsked && Boolean(this.#subject?.position.lastMove?.from) && !this.#verdict;
  }

  /** @returns {Shape[]} */
  get shapes() {
    const { threat } = this.advisor;
    if (!threat) return this.reason?.shapes ?? [];
    const { from, to } = threat.move;
    return [{ from, to, colour: threat.direct ? "red" : "yellow" }];
  }

  /** For a screen reader, on arriving. What is not known yet is announced when it is. */
  get words() {
    const { chance } = this;
    return [this.#wordsOn("verdict"), chance && textOf(chance), this.#wordsOn("aid")]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {string | null} id The game on the board, if it is in the library. */
  read(id) {
    this.#review.read(id);
  }

  /**
   * @param {Line} line
   * @param {TreePosition} position
   */
  follow(line, position) {
    this.#subject = { line, position };
    this.update();
  }

  rest() {
    this.#subject = null;
    this.update();
  }

  /** After a change of the settings too. */
  update() {
    if (!this.#subject || !setting("engine")) return this.advisor.rest();
    const { line, position } = this.#subject;
    const isReviewed = this.#review.around(line.moves).last !== undefined;
    this.advisor.follow(line, position, setting("engineCoach") && !isReviewed);
  }

  get #verdict() {
    if (!this.#subject || !setting("engineCoach")) return null;
    return this.#review.around(this.#subject.line.moves).last ?? this.advisor.verdict;
  }

  /** @param {"aid" | "verdict"} about */
  #wordsOn(about) {
    if (about === "verdict") {
      const { remark } = this;
      // A word on every sound move would drown the moves themselves.
      return remark?.text ? wordsOf({ heading: remark.heading, texts: [remark.text] }) : "";
    }
    const { aid, threat, likelyMoves = [] } = this.advisor;
    if (!this.#subject || !setting("engine")) return "";
    if (aid === "threat") return describeThreat(this.#subject.position, threat);
    return likelyMoves.map((each) => `${describeLikely(each)}.`).join(" ");
  }

  /** @param {"aid" | "verdict"} about */
  #announce(about) {
    const words = this.#wordsOn(about);
    if (words) this.#ui.announce(words, { after: true });
  }
}
