import { action } from "../../components/actions/actions.js";
import { exerciseTable, onExerciseKey, waitingPage } from "../../components/exercise/view.js";
import { stars, stepList } from "../../components/step-list/step-list.js";
import { knowsSquares, lessonSteps } from "../../services/lessons/lessons.js";
import { t as lessonWords } from "../../services/lessons/words.js";
import { LearnController } from "./controller.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = LearnController;

export const title = () => t("learn");

/** @type {(controller: LearnController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/** @param {LearnController} controller */
export function view(controller) {
  const { exercise, stage, place, count, progress } = controller;
  if (!exercise) {
    const retry = controller.isOffline ? () => controller.open(stage) : null;
    return waitingPage({ name: "learn", title: title(), retry });
  }
  const isPlain = !knowsSquares(stage);
  return exerciseTable(exercise, {
    name: isPlain ? "learn unlettered" : "learn",
    title: title(),
    heading: lessonWords(`${stage}Lesson`),
    count: t("lessonNumber", { number: place + 1, total: count }),
    saying: controller.saying(),
    extra: controller.stars > 0 ? stars(controller.stars) : undefined,
    isPlain,
    // A lesson's board may lack a king, so it is no position.
    position: false,
    aside: stepList(lessonWords("lessons"), lessonSteps(progress, stage)),
    before: [
      action("lesson-back", t("lessonBack"), "previous", () => controller.goTo(place - 1), {
        disabled: place === 0,
      }),
      action("lesson-again", t("lessonAgain"), "again", () => controller.goTo(place), {
        tone: exercise.stage === "lost" ? "primary" : undefined,
      }),
    ],
    next: {
      act: () => controller.next(),
      label: controller.leadsToGame && lessonWords("playEasiest"),
      isReady: exercise.stage === "solved",
    },
  });
}
