import { action } from "../../components/actions/actions.js";
import { exerciseTable, onExerciseKey, waitingPage } from "../../components/exercise/view.js";
import { stars, stepList } from "../../components/step-list/step-list.js";
import { ENDGAMES, endgameSteps } from "../../services/endgames/endgames.js";
import { t } from "../../services/endgames/words.js";
import { EndgamesController } from "./controller.js";

export const Controller = EndgamesController;

export const title = () => t("endgames");

/** @type {(controller: EndgamesController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/** @param {EndgamesController} controller */
export function view(controller) {
  const { exercise, name, progress, isOffline, isLast } = controller;
  const again = () => controller.again();
  if (!exercise) {
    return waitingPage({ name: "endgames", title: title(), retry: isOffline ? again : null });
  }
  return exerciseTable(exercise, {
    name: "endgames",
    title: title(),
    heading: t(`${name}-title`),
    count: `${ENDGAMES.indexOf(name) + 1} / ${ENDGAMES.length}`,
    intro: t(`${name}-idea`),
    extra: controller.stars > 0 ? stars(controller.stars) : undefined,
    aside: stepList(title(), endgameSteps(progress, name)),
    after: [
      action("endgame-again", t("another"), "again", again, {
        tone: exercise.stage === "lost" ? "primary" : undefined,
      }),
    ],
    next: {
      act: () => controller.next(),
      label: isLast && t("train"),
      isReady: exercise.stage === "solved",
    },
  });
}
