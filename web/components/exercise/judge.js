/** @import { Attempt, ExerciseOptions } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */

/** The engine's exercise. What takes a search goes to a worker, and may fail or be cancelled. */
export class Judge {
  #worker;
  #coach;
  #options;
  #exercise;
  /** @type {(() => void) | null} */
  #cancel = null;

  /**
   * @param {Pick<Context["worker"], "want">} worker
   * @param {Pick<Coach, "createExercise">} coach
   * @param {ExerciseOptions} options
   */
  constructor(worker, coach, options) {
    this.#worker = worker;
    this.#coach = coach;
    this.#options = options;
    this.#exercise = coach.createExercise(options);
  }

  get moves() {
    return this.#exercise.moves();
  }

  /** @param {string} [move] */
  position(move) {
    return this.#exercise.position(move);
  }

  /**
   * @param {string} move It must be legal.
   * @returns {Attempt | Promise<Attempt | null>}
   */
  attempt(move) {
    const known = this.#exercise.attemptAtOnce(move);
    return (
      known ??
      this.#search(move, ({ moves, ...attempt }) => {
        this.#exercise = this.#coach.createExercise({ ...this.#options, moves });
        return attempt;
      })
    );
  }

  /** @returns {string[] | Promise<string[] | null>} */
  answer() {
    return this.#exercise.answerAtOnce() ?? this.#search(undefined, (line) => line);
  }

  /** What was asked then never settles. */
  cancel() {
    this.#cancel?.();
    this.#cancel = null;
  }

  /**
   * @template Value
   * @param {string | undefined} move
   * @param {(result: any) => Value} take
   * @returns {Promise<Value | null>}
   */
  #search(move, take) {
    this.#cancel = () => this.#worker.want(null);
    return new Promise((resolve) => {
      /** @param {Value | null} value */
      const settle = (value) => {
        this.#cancel = null;
        resolve(value);
      };
      this.#worker.want({
        task: { exercise: { options: { ...this.#options, moves: this.moves }, move } },
        onResult: (result) => settle(take(result)),
        onFailure: () => settle(null),
      });
    });
  }
}
