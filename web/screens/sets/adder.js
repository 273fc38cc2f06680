/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
import { addExercises } from "../../services/sets/edits.js";
import { Examiner } from "../../services/sets/examiner.js";
import { isSet, isUnsolved, MOST_EXERCISES, tidyExercise } from "../../services/sets/set.js";
import { t as setWords } from "../../services/sets/words.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { t } from "./words.js";

/**
 * @typedef {{ exercises: SetExercise[], troubles: string[] }} Batch
 * @typedef {Batch & { id: string }} Job What is still to be added to that set.
 */

/** Adds exercises to a set, a batch at a time. The engine solves those that come with no solution. */
export class Adder {
  /** How many batches are under way or waiting. */
  batches = 0;
  unsolved = 0;
  #context;
  #examiner;
  #queue = Promise.resolve();
  /** @type {Set<Job>} */
  #jobs = new Set();

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#examiner = new Examiner(context);
  }

  /**
   * It goes on if the screen is left.
   *
   * @param {string} id
   * @param {Coach} coach
   * @param {() => Promise<Batch>} gather
   */
  add(id, coach, gather) {
    this.batches++;
    this.#context.redraw();
    /** @type {Job} */
    const job = { id, exercises: [], troubles: [] };
    this.#jobs.add(job);
    const gathering = gather().then((batch) => this.#note(job, batch));
    const adding = Promise.allSettled([this.#queue, gathering])
      .then(() => gathering)
      .then(() => this.#add(job, coach))
      .finally(() => {
        this.#jobs.delete(job);
        this.#note(job, {});
        [this.batches, this.unsolved] = [this.batches - 1, 0];
        this.#examiner.stop();
        this.#context.redraw();
      });
    this.#queue = adding.catch(() => {});
    return adding;
  }

  /** @param {Coach} coach Takes up what a reload has cut short. */
  resume(coach) {
    if (this.batches > 0) return;
    for (const { id, exercises } of [tabState().adding ?? []].flat()) {
      if (isSet({ id, title: "", exercises }))
        this.add(id, coach, async () => ({ exercises, troubles: [] }));
    }
  }

  /** @type {(job: Job, changes: Partial<Batch>) => void} */
  #note(job, changes) {
    Object.assign(job, changes);
    saveTabState({ adding: [...this.#jobs].filter(({ exercises }) => exercises.length > 0) });
  }

  /** @type {(job: Job, coach: Coach) => Promise<void>} */
  async #add(job, coach) {
    const { id, exercises, troubles } = job;
    const { ui, redraw } = this.#context;
    const total = { added: 0, known: 0, unfitting: 0 };
    let isEngineGone = false;
    this.unsolved = exercises.filter(isUnsolved).length;
    for (const rest = [...exercises]; rest.length > 0 && total.unfitting === 0; ) {
      redraw();
      // What is ready is stored before each search, so that the teacher sees it.
      const next = rest.findIndex(isUnsolved);
      const ready = rest.splice(0, next < 0 ? rest.length : Math.max(next, 1));
      if (next === 0) {
        /** @type {string[] | null} */
        const solution = isEngineGone ? null : await this.#examiner.propose(ready[0]);
        isEngineGone = !solution;
        if (!solution) continue;
        ready[0] = { ...ready[0], solution };
        this.unsolved--;
      }
      const counts = await addExercises(
        id,
        ready.map((each) => tidyExercise(coach, each)),
      );
      if (!counts) return ui.warn(setWords("setIsGone"));
      this.#note(job, { exercises: [...rest] });
      total.added += counts.added;
      total.known += counts.known;
      total.unfitting += counts.unfitting;
    }
    const warnings = [
      total.unfitting > 0 && setWords("setIsFull", { most: MOST_EXERCISES }),
      isEngineGone && t("unsolvedLeft", { count: this.unsolved }),
      ...troubles,
    ].filter(Boolean);
    const known = total.known > 0 ? [t("known", { count: total.known })] : [];
    const said = [t("added", { count: total.added }), ...known, ...warnings].join(" ");
    (warnings.length > 0 ? ui.warn : ui.inform)(said);
  }
}
