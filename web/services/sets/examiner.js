/** @import { Rules } from "../../api/malpan.js" */
/** @import { Flaw, Unworded } from "../../api/set-exercises.js" */
/** @import { Context } from "../context.js" */
/** @import { ExamineTask } from "../engine/examine-task.js" */

/** @type {Map<string, any>} The engine always gives the same answer, so the tab keeps them. */
const answers = new Map();

/** @param {ExamineTask} task */
const nameOf = (task) => JSON.stringify(task, ["rules", "fen", "goal", "solution", "alternatives"]);

/** @type {(exercise: Unworded) => Flaw[] | undefined} Once it has been examined. */
export const knownFlaws = (exercise) => answers.get(nameOf(exercise));

/** Asks the engine about exercises, one at a time, in a worker of its own. */
export class Examiner {
  /** Whether the last question went unanswered, because the engine could not be started. */
  hasFailed = false;
  #worker;
  #giveUp = () => {};

  /** @param {Pick<Context, "worker">} context */
  constructor({ worker }) {
    this.#worker = worker.another();
  }

  /** @type {(exercise: Unworded) => Promise<Flaw[] | null>} */
  examine = (exercise) => this.#ask(exercise);

  /** @type {(position: { rules: Rules, fen: string }) => Promise<string[] | null>} */
  propose = ({ rules, fen }) => this.#ask({ rules, fen });

  stop() {
    this.#giveUp();
    this.#worker.stop();
  }

  /**
   * @param {ExamineTask} examine
   * @returns {Promise<any>} Null if it has failed, been stopped, or given way to another question.
   */
  async #ask(examine) {
    const name = nameOf(examine);
    this.#giveUp();
    this.hasFailed = false;
    if (answers.has(name)) return answers.get(name);
    return new Promise((resolve) => {
      this.#giveUp = () => resolve(null);
      this.#worker.want({
        task: { examine },
        onResult: (answer) => resolve(answers.set(name, answer).get(name)),
        onFailure: () => {
          this.hasFailed = true;
          resolve(null);
        },
      });
    });
  }
}
