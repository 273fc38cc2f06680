/** @import { Lesson } from "./lessons.js" */
import { saveSetting, setting } from "../storage/settings.js";
import { LESSONS } from "./lessons.js";

/** @returns {{ done: Lesson[], next: Lesson | undefined }} `next` is the first that is not done. */
export function lessonProgress() {
  const names = setting("lessons");
  const isDone = (/** @type {Lesson} */ { name }) => names.includes(name);
  return { done: LESSONS.filter(isDone), next: LESSONS.find((lesson) => !isDone(lesson)) };
}

/** @param {Lesson} lesson */
export const markDone = ({ name }) => saveSetting("lessons", [...setting("lessons"), name]);
