import { readFileSync } from "node:fs";
import { load } from "../../../dist/lib/malpan.js";
import { readSettings } from "../../../web/embed/settings.js";
import { speaking } from "../../../web/embed/speaking.js";
import "../../../web/embed/words.js";
import { runExerciseTask } from "../../../web/services/engine/exercise-task.js";
import { addLanguage } from "../../../web/services/i18n/catalogue.js";

/** One for all boards, as on a page. */
const engine = await load();

/** A board's controller, with a record of what it tells, and a worker that waits for `finish`. */
export async function openBoard(Controller, attributes, text = "", language = "en") {
  await addLanguage(language);
  const context = {
    language,
    engineMessages: JSON.parse(readFileSync(`locales/${language}/engine.json`, "utf8")),
    announced: [],
    events: [],
    notice: "",
    job: null,
    tab: { isHidden: true },
    redraw() {},
    emit: (type, detail) => context.events.push({ type, ...detail }),
    worker: { want: (job) => Object.assign(context, { job }), prepare() {} },
    ui: {
      announce: (said) => context.announced.push(said),
      warn: (notice) => Object.assign(context, { notice }),
      clearNotice: () => Object.assign(context, { notice: "" }),
      sound() {},
    },
    finish() {
      const { task, onResult } = context.job;
      const { malpan } = context;
      context.job = null;
      onResult(task.search ? malpan.search(task.search) : runExerciseTask(malpan, task.exercise));
    },
  };
  context.malpan = speaking(engine, () => engine.setLanguage(context.language));
  const settings = readSettings((name) => attributes[name]);
  return { context, controller: new Controller(context, settings, text) };
}
