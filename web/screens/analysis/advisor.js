/** @import { Review, TreePosition } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { LikelyMove, Threat } from "../../services/engine/question-task.js" */
/** @import { Task } from "../../services/engine/worker.js" */
/** @import { Line } from "../../services/games/line.js" */
import { saveTabState, tabState } from "../../services/storage/tab-state.js";

/** @typedef {"threat" | "peers"} Aid */
/** @typedef {{ task: Task, key: string }} Query */

export const RATINGS = Array.from({ length: 21 }, (_, step) => 400 + 100 * step);
const USUAL_RATING = 1500;
/** So many answers are kept, so that going back and forth asks nothing twice. */
const REMEMBERED = 100;

/** @param {Task} task */
const queryOf = (task) => ({ task, key: JSON.stringify(task) });

/**
 * What the coach is asked about the position on show: its verdict on the last move, and the threat
 * or what people play. It has a worker of its own, so that the engine's search goes on.
 */
export class Advisor {
  /** @type {Aid | null} */
  aid = null;
  /** @type {number} */
  rating = RATINGS.find((each) => each === tabState().peerRating) ?? USUAL_RATING;
  /** Whether the coach could not be started for this position. */
  hasFailed = false;
  #context;
  #worker;
  #onAnswer;
  /** @type {{ line: Line, position: TreePosition, needsVerdict: boolean } | null} */
  #subject = null;
  /** @type {Record<"aid" | "verdict", Query | null>} */
  #queries = { aid: null, verdict: null };
  /** @type {Map<string, unknown>} */
  #answers = new Map();
  #asking = "";

  /**
   * @param {Context} context
   * @param {(about: "aid" | "verdict") => void} onAnswer
   */
  constructor(context, onAnswer) {
    this.#context = context;
    this.#worker = context.worker.another();
    this.#onAnswer = onAnswer;
  }

  /** On the move that led here, once it is known. */
  get verdict() {
    return /** @type {Review | undefined} */ (this.#answerTo("verdict"))?.moves[0] ?? null;
  }

  /** Undefined until it is known, and null if the other side would have no move. */
  get threat() {
    if (this.aid !== "threat") return undefined;
    return /** @type {Threat | null | undefined} */ (this.#answerTo("aid"));
  }

  /** Undefined until they are known. */
  get likelyMoves() {
    if (this.aid !== "peers") return undefined;
    return /** @type {LikelyMove[] | undefined} */ (this.#answerTo("aid"));
  }

  /**
   * @param {Line} line
   * @param {TreePosition} position
   * @param {boolean} needsVerdict
   */
  follow(line, position, needsVerdict) {
    this.#subject = { line, position, needsVerdict };
    // Nobody's games of King Capture have been learnt from.
    if (this.aid === "peers" && line.rules === "king-capture") this.aid = null;
    this.retry();
  }

  rest() {
    this.#subject = null;
    this.retry();
    this.#worker.stop();
  }

  /** The answers are in the language that they were asked in. */
  reword() {
    this.#answers.clear();
    this.#asking = "";
  }

  /** @param {Aid} aid */
  toggle(aid) {
    this.aid = this.aid === aid ? null : aid;
    this.#askAfresh();
  }

  /** @param {number} rating */
  chooseRating(rating) {
    this.rating = rating;
    saveTabState({ peerRating: rating });
    this.#askAfresh();
  }

  retry() {
    this.hasFailed = false;
    this.#queries = { aid: this.#aidQuery(), verdict: this.#verdictQuery() };
    this.#ask();
    this.#context.redraw();
  }

  #askAfresh() {
    this.retry();
    if (this.aid && this.#asking !== this.#queries.aid?.key) this.#onAnswer("aid");
  }

  #aidQuery() {
    const { aid, rating } = this;
    if (!aid || !this.#subject) return null;
    const { line, position } = this.#subject;
    if (position.legalMoves.length === 0 || (aid === "threat" && position.check)) return null;
    return queryOf({ question: aid === "peers" ? { ...line, rating } : line });
  }

  #verdictQuery() {
    if (!this.#subject?.needsVerdict) return null;
    const { line, position } = this.#subject;
    // A null move has no squares.
    if (!position.lastMove?.from) return null;
    return queryOf({ review: { ...line, skip: line.moves.length - 1 } });
  }

  /** @param {"aid" | "verdict"} about */
  #answerTo(about) {
    return this.#answers.get(this.#queries[about]?.key ?? "");
  }

  async #ask() {
    const open = /** @type {const} */ (["aid", "verdict"]).find(
      (about) => this.#queries[about] && this.#answerTo(about) === undefined,
    );
    const { task, key = "" } = (open && this.#queries[open]) ?? {};
    if (key === this.#asking) return;
    this.#asking = key;
    this.#worker.want(null);
    if (!open || !task) return;
    if (task.question?.rating) await this.#worker.fetchHumanModel();
    if (key !== this.#asking) return;
    this.#worker.want({
      task,
      onResult: (answer) => {
        this.#answers.set(key, answer);
        for (const old of [...this.#answers.keys()].slice(0, -REMEMBERED))
          this.#answers.delete(old);
        this.#onAnswer(open);
        this.#context.redraw();
        this.#ask();
      },
      onFailure: () => {
        [this.#asking, this.hasFailed] = ["", true];
        this.#context.redraw();
      },
    });
  }
}
