/** @import { Engine } from "#engine" */
/** @import { Attempt, ExerciseOptions, ExercisePosition } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Listeners } from "./listeners.js";

const OPTIONS = "fen solution rules goal alternatives mistake stars seed moves plain onProgress";

/** A position to solve, which judges each attempt. It holds nothing that has to be freed. */
export class Exercise {
  #engine;
  #check;
  #state;
  #onProgress;
  #isOver = false;

  /**
   * @param {Engine} engine
   * @param {ExerciseOptions} options
   */
  constructor(engine, options) {
    const check = new Arguments(engine);
    check.options(options, OPTIONS.split(" "));
    const { goal = "solution", solution = [], alternatives = [], stars = [], mistake } = options;
    const { seed = 0, plain = false, onProgress } = options;
    check.optionalFunction(onProgress, "onProgress");
    check.require(Number.isFinite(seed), "seed: number");
    check.require(typeof plain === "boolean", "plain: boolean");
    this.#engine = engine;
    this.#check = check;
    this.#onProgress = onProgress;
    this.#state = {
      ...check.line(options),
      goal: check.text(goal, "goal"),
      solution: check.textForEachMove(solution, "solution"),
      alternatives: check.textForEachMove(alternatives, "alternatives"),
      stars: check.textForEachMove(stars, "stars"),
      mistake: check.textForEachMove(mistake ? [mistake.move, mistake.saved] : [], "mistake"),
      seed,
      plain,
    };
    // What cannot be solved is refused now. One that is taken up later may be over.
    if (this.#state.moves.length === 0) this.answerAtOnce();
    else this.position();
  }

  /** Both sides' so far. Given as the option `moves`, they take the exercise up from here. */
  moves() {
    return [...this.#state.moves];
  }

  /**
   * The board as it stands, or as it would after a move. An illegal one throws.
   *
   * @param {string} [move]
   * @returns {ExercisePosition}
   */
  position(move) {
    const state = { ...this.#state, move: this.#check.optionalText(move, "move") };
    return unwrap(this.#engine.studyPosition(state));
  }

  /**
   * An illegal move throws. Any other that is not the solution blocks for some tenths of a second.
   *
   * @param {string} move
   * @returns {Attempt}
   */
  attempt(move) {
    return /** @type {Attempt} */ (this.#attempt(move, true));
  }

  /**
   * The same if that takes no search. Otherwise it is null, and nothing has changed.
   *
   * @param {string} move
   * @returns {Attempt | null}
   */
  attemptAtOnce(move) {
    return this.#attempt(move, false);
  }

  /**
   * How to go on from here, beginning with the solver's move.
   *
   * @returns {string[]}
   */
  answer() {
    return (
      this.answerAtOnce() ?? this.#searching((hear) => this.#engine.studyAnswer(this.#open(), hear))
    );
  }

  /**
   * The same if that takes no search, as it does in what is played out.
   *
   * @returns {string[] | null}
   */
  answerAtOnce() {
    return unwrap(this.#engine.studyAnswerAtOnce(this.#open()));
  }

  /**
   * @param {string} move
   * @param {boolean} maySearch
   */
  #attempt(move, maySearch) {
    const state = { ...this.#open(), move: this.#check.text(move, "move") };
    if (state.plain && !this.#isOver) this.position(move);
    const judged =
      unwrap(this.#engine.studyAttemptAtOnce(state)) ??
      (maySearch && this.#searching((hear) => this.#engine.studyAttempt(state, hear)));
    if (!judged) return null;
    const { verdict, reply, reason, played } = judged;
    this.#state.moves.push(...played);
    this.#isOver = verdict === "solved" || verdict === "lost";
    return { verdict, reply, reason };
  }

  #open() {
    return { ...this.#state, isOver: this.#isOver };
  }

  /**
   * @template Value
   * @param {(hear: () => boolean) => import("#engine").Answer<Value>} call
   */
  #searching(call) {
    const listeners = new Listeners();
    // It cannot stop the search, which would then give a verdict on too little.
    return listeners.finish(call(listeners.guard(() => void this.#onProgress?.())));
  }
}
