// One import, restore or fetch runs at a time in all tabs. Two would not see each other's games,
// and would both add them. The browser frees a tab's lock when it closes or crashes.

/** @import { Library } from "../storage/library.js" */
/** @import { ImportJob } from "./import-job.js" */
import { saveTabState, tabState } from "../storage/tab-state.js";

const LOCK = "malpan.import";
/** How often a job that waits asks again, in milliseconds. */
const LOOK = 250;

/** @typedef {"importCutOff" | "fetchCutOff"} CutOff What the player is told after a reload. */

/** A page that is not served securely has no locks, and blocked storage refuses them. */
export async function isAnyTabImporting() {
  const state = await globalThis.navigator?.locks?.query().catch(() => null);
  return state?.held?.some(({ name }) => name === LOCK) ?? false;
}

/** @returns {Promise<(() => unknown) | null>} What frees it, or null if another job has it. */
function takeLock() {
  const locks = globalThis.navigator?.locks;
  return new Promise((resolve) => {
    const goWithout = () => resolve(() => {});
    if (!locks) return goWithout();
    /** @type {Promise<unknown>} */
    const freed = locks
      .request(LOCK, { ifAvailable: true }, (lock) =>
        lock
          ? new Promise((free) => resolve(() => Promise.all([free(null), freed])))
          : resolve(null),
      )
      .catch(goWithout);
  });
}

/**
 * @param {{ library: Library, job: ImportJob, cutOff: CutOff }} options
 * @param {() => Promise<void>} work It is not done if the job is cancelled while it waits.
 */
export async function withImportLock({ library, job, cutOff }, work) {
  let free = null;
  saveTabState({ importing: { cutOff, page: performance.timeOrigin } });
  try {
    free = await takeLock();
    const waits = !free;
    if (waits) job.setWaiting(true);
    while (!free && !job.stopped) {
      await new Promise((resolve) => setTimeout(resolve, LOOK));
      free = await takeLock();
    }
    if (waits) job.setWaiting(false);
    // The news of the other tab's last games may still be on its way.
    if (waits && !job.stopped) await library.listEverything();
    if (!job.stopped) await work();
  } finally {
    saveTabState({ importing: undefined });
    // This tab's next job must find it free.
    await free?.();
  }
}

/** @returns {CutOff | null} Of the job that a reload has ended, once. */
export function takeCutOff() {
  const { cutOff, page } = Object(tabState().importing);
  if (!["importCutOff", "fetchCutOff"].includes(cutOff) || page === performance.timeOrigin)
    return null;
  saveTabState({ importing: undefined });
  return cutOff;
}
