import { nothing } from "lit-html";
import { action } from "../../components/actions/actions.js";
import { exerciseTable, onExerciseKey } from "../../components/exercise/view.js";
import { lessonList } from "../../components/lesson-list/lesson-list.js";
import { LESSONS } from "../../services/lessons/lessons.js";
import { lessonProgress } from "../../services/lessons/progress.js";
import { t as lessonWords } from "../../services/lessons/words.js";
import { LearnController } from "./controller.js";
import { t } from "./words.js";

export const Controller = LearnController;

export const title = () => t("learn");

/** @type {(controller: LearnController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/** @param {LearnController} controller */
export function view(controller) {
  const { exercise, lesson, index, isLast } = controller;
  if (!exercise) return nothing;
  return exerciseTable(exercise, {
    name: "learn",
    title: title(),
    heading: lessonWords(`${lesson.name}Lesson`),
    count: t("lessonNumber", { number: index + 1, total: LESSONS.length }),
    intro: t(`${lesson.name}Text`),
    aside: lessonList(lessonProgress().done, lesson),
    before: [
      action("lesson-back", t("lessonBack"), "previous", () => controller.back(), {
        disabled: index === 0,
      }),
      action("lesson-again", t("lessonAgain"), "again", () => controller.again()),
    ],
    next: { act: () => controller.next(), label: isLast && lessonWords("playEasiest") },
  });
}
