// Writing a large study whole is too slow to do at every letter. So each edit waits in
// localStorage, which is written at once, until the whole game has landed.

import { newId } from "../base/digest.js";

/**
 * @template Step
 * @typedef {{ mark: string, steps: Step[] }} Run What was done to the game that has this mark.
 */

/**
 * @template Step
 * @typedef {object} Log
 * @property {string} id The game's.
 * @property {string} writer
 * @property {number} revision
 * @property {Run<Step>[]} runs Each but the last led to a save, which may not have landed.
 */

const PREFIX = "malpan.edits.";
/** Begins the name of each log that this page writes. */
const PAGE = newId();
let opened = 0;

/**
 * @param {string} key
 * @returns {Log<any>[]}
 */
function read(key) {
  try {
    const log = JSON.parse(localStorage.getItem(key) ?? "");
    const isRun = (/** @type {any} */ run) => Array.isArray(run.steps);
    return typeof log.id === "string" && log.runs.every(isRun) ? [log] : [];
  } catch {
    return [];
  }
}

/** Those of other pages, open or gone. */
export function editLogs() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && !key.startsWith(PREFIX + PAGE))
      .flatMap(read);
  } catch {
    return [];
  }
}

/** @param {Pick<Log<unknown>, "writer" | "revision">} log One that has gone further stays. */
export function strikeEditLog({ writer, revision }) {
  const [noted] = read(PREFIX + writer);
  if (noted?.revision <= revision) localStorage.removeItem(PREFIX + writer);
}

/**
 * One game's edits since the last save that is known to have landed.
 *
 * @template Step
 */
export class EditLog {
  writer = `${PAGE}-${++opened}`;
  id;
  #revision = 0;
  /** @type {Run<Step>[]} */
  #runs;

  /** @param {{ id: string, mark: string }} record */
  constructor({ id, mark }) {
    this.id = id;
    this.#runs = [{ mark, steps: [] }];
  }

  get #run() {
    return this.#runs[this.#runs.length - 1];
  }

  /**
   * @param {Step} step
   * @param {boolean} replaces Whether it makes the one before it needless.
   * @returns {boolean} False if localStorage would not take it.
   */
  note(step, replaces) {
    if (replaces) this.#run.steps.pop();
    this.#run.steps.push(step);
    return this.#write();
  }

  /**
   * @param {string} mark That of the whole game, which is being saved.
   * @returns {() => void} To be called when it has landed.
   */
  checkpoint(mark) {
    const run = { mark, steps: [] };
    this.#runs.push(run);
    this.#write();
    return () => {
      this.#runs.splice(0, this.#runs.indexOf(run));
      this.#write();
    };
  }

  #write() {
    const log = { id: this.id, writer: this.writer, revision: ++this.#revision, runs: this.#runs };
    try {
      if (log.runs.every(({ steps }) => steps.length === 0)) strikeEditLog(log);
      else localStorage.setItem(PREFIX + this.writer, JSON.stringify(log));
      return true;
    } catch {
      return false;
    }
  }
}
