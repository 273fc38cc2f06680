// A teacher's set, and pupils who solve it on devices of their own.

import { MalpanError } from "../../../dist/lib/malpan.js";
import { PAUSE } from "../../../web/components/exercise/controller.js";
import { SolveController } from "../../../web/screens/solve/controller.js";
import { runExerciseTask } from "../../../web/services/engine/exercise-task.js";
import { readLink } from "../../../web/services/links/codec.js";
import { writeSetLink } from "../../../web/services/sets/links.js";
import { tidyExercise } from "../../../web/services/sets/set.js";
import { SET_VERSION, SetStore } from "../../../web/services/storage/sets.js";
import { malpan } from "../../lib/support.js";
import { calls } from "../../set-calls.js";
import { openContext, settle } from "../context.js";
import { tryMove } from "../exercise/support.js";

globalThis.location ??= { href: "https://example.org/malpan/" };

/** In these tests the page knows the built module's class of error, and not the source's. */
const asModule =
  (call) =>
  (...values) => {
    try {
      return call(...values);
    } catch (error) {
      throw error.name === "MalpanError"
        ? Object.setPrototypeOf(error, MalpanError.prototype)
        : error;
    }
  };
const wrapped = Object.entries(calls).map(([name, call]) => [name, asModule(call)]);
export const coach = { ...malpan, ...Object.fromEntries(wrapped) };

export const exercise = (fen, line, more) =>
  tidyExercise(coach, {
    ...{ rules: "standard", fen, goal: "solution", alternatives: [], prompt: "" },
    ...{ solution: line.split(" ").filter(Boolean), ...more },
  });

export const MATE = exercise("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -", "a1a8", {
  prompt: "Mate in one.",
});
export const FORK = exercise("r3k3/5ppp/8/1N6/8/7P/5PP1/6K1 w - -", "b5c7 e8d7 c7a8");
export const BLACK = exercise("3r2k1/5ppp/8/8/8/8/5PPP/6K1 b - -", "d8d1");
export const QUEEN = exercise("7k/8/5K2/8/8/8/8/6Q1 w - -", "", { goal: "mate" });
export const SET = { id: "set00001", title: "Week 1", exercises: [MATE, FORK, BLACK] };

/** Makes it one of the teacher's own, in the place of any with its id. */
export const storeSet = (set) =>
  SetStore.shared.change([set.id], () => ({ version: SET_VERSION, ...set }));

/** What the router hands a screen for that link. */
export const cargoOf = async (link) => ({ link: await readLink(link.split("#")[1]) });

/** A tab, on storage of its own or on another's. */
export async function openTab(storage) {
  const context = await openContext(storage);
  context.coach = { load: async () => coach };
  return context;
}

const verdicts = new Map();

/** The same wrong moves come up in many tests, and each is searched once. */
function finishFromMemory() {
  const { task, onResult } = this.job;
  const key = JSON.stringify(task);
  if (!verdicts.has(key)) verdicts.set(key, runExerciseTask(malpan, task.exercise));
  this.job = null;
  onResult(verdicts.get(key));
}

/** `t` has mock timers. */
export async function openPupil(t, storage) {
  const context = await openTab(storage);
  context.worker.finish = finishFromMemory;
  const solve = new SolveController(context);
  const pupil = {
    context,
    solve,
    visit: (address, cargo) => context.visit(solve, address, cargo),
    open: async (set) => pupil.visit("#/solve", await cargoOf(await writeSetLink(coach, set))),

    /** Each is answered, or taken back. */
    async play(moves) {
      for (const move of moves.split(" ")) {
        await tryMove(context, solve.exercise, move);
        t.mock.timers.tick(PAUSE);
        solve.exercise.takeBack();
      }
      await settle();
    },

    async handIn(name) {
      solve.show(-1);
      await solve.handIn.sign(name);
      await settle();
      await solve.handIn.refresh();
      return solve.handIn.link;
    },
  };
  return pupil;
}
