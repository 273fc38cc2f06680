import { ComposeController } from "../../../web/screens/compose/controller.js";
import { SetsController } from "../../../web/screens/sets/controller.js";
import { runExamineTask } from "../../../web/services/engine/examine-task.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { settle } from "../context.js";
import { coach, openTab, storeSet } from "../solve/support.js";

export const TWO_ROOKS = "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1";

/** A teacher's tab, with both of its screens. */
export async function openTeacher(storage) {
  const context = await openTab(storage);
  const [sets, compose] = [new SetsController(context), new ComposeController(context)];
  const busy = () => context.workers.find(({ job }) => job);
  return Object.assign(context, {
    sets,
    compose,
    busy,
    stored: (id) => SetStore.shared.get(id),

    /** Lets the engine answer all that it is asked. */
    async think() {
      for (await settle(); busy(); await settle()) {
        const worker = busy();
        const { task, onResult } = worker.job;
        worker.job = null;
        onResult(runExamineTask(coach, task.examine));
      }
    },

    async openSet(set) {
      await storeSet(set);
      return (await context.visit(sets, `#/sets/${set.id}`)).open;
    },
  });
}
