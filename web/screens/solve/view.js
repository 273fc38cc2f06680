/** @import { PupilExercise } from "./exercise.js" */
import { html } from "lit-html";
import { action } from "../../components/actions/actions.js";
import { EYE, exerciseTable, onExerciseKey, waitingPage } from "../../components/exercise/view.js";
import { emptyState, page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { titleOf } from "../../services/sets/words.js";
import { progressOf } from "../../services/storage/homework.js";
import { SolveController } from "./controller.js";
import { handInPage } from "./hand-in-view.js";
import { exerciseList, openList } from "./list-view.js";
import { t } from "./words.js";
import "./style.css";

/** @typedef {Omit<Parameters<typeof exerciseTable>[1], "name" | "title">} Parts */

/** In characters. On a small phone, a longer prompt needs the coach's room too. */
const LONG_PROMPT = 180;
const GRID = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";

export const Controller = SolveController;

export const title = () => t("solve");

/** @type {(controller: SolveController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/** @param {SolveController} controller */
const wayBack = ({ mode, homework }) =>
  mode === "preview"
    ? { label: t("backToSet"), address: addressOf("sets", { id: homework.id }) }
    : { label: t("allSets"), address: addressOf("sets") };

/** @type {(controller: SolveController, exercise: PupilExercise) => Parts} */
function partsOfPuzzle(controller, exercise) {
  const answer = action("exercise-answer", t("answer"), EYE, () => exercise.showAnswer(), {
    disabled: exercise.isOver,
  });
  return {
    heading: t("puzzle"),
    count: "",
    before: [controller.hasAnswer && answer],
    next: { act: () => controller.next(), label: t("morePuzzles") },
  };
}

/** @type {(controller: SolveController, exercise: PupilExercise) => Parts} */
function partsOfSet(controller, exercise) {
  const { homework, mode, place, work, nextPlace } = controller;
  const isLast = nextPlace < 0;
  const isSolved = Boolean(work?.isSolved);
  const number = `${place + 1} / ${homework.exercises.length}`;
  const isRepeat = isSolved && exercise.stage === "asking";
  return {
    heading: titleOf(homework),
    count: mode === "preview" ? t("previewOf", { number }) : number,
    back: wayBack(controller),
    saying: isRepeat ? { ...exercise.saying(), texts: [t("solvedAlready")] } : undefined,
    aside: [
      html`<p class="muted">${t("progress", progressOf(homework))}</p>`,
      exerciseList(controller),
    ],
    before: [
      action("solve-list", t("list"), GRID, () => openList(controller)),
      !isLast && action("solve-hand-in", t("handIn"), "share", () => controller.show(-1)),
    ],
    next: {
      act: () => controller.next(),
      label: isLast ? t("handIn") : !isSolved && t("skip"),
      isReady: isSolved,
    },
  };
}

/** @param {SolveController} controller */
export function view(controller) {
  const { exercise, handIn, fault, retry, mode } = controller;
  const about = { name: "solve", title: title() };
  if (fault) {
    const buttons = html`<a class="primary" href=${addressOf("sets")}>${t("allSets")}</a>`;
    const words = { heading: t("cannotSolve"), text: fault() };
    return page({ ...about, content: emptyState({ picture: "link", ...words, buttons }) });
  }
  if (!handIn) return waitingPage({ ...about, retry });
  if (!exercise) return handInPage(controller, handIn, wayBack(controller));
  const again = action(
    "solve-again",
    t("again"),
    "again",
    () => controller.show(controller.place),
    {
      tone: "primary",
    },
  );
  const { prompt } = exercise.source;
  const isReading =
    prompt.length > LONG_PROMPT &&
    exercise.stage === "asking" &&
    exercise.done === 0 &&
    !controller.work?.isSolved;
  return exerciseTable(exercise, {
    name: isReading ? "solve reading" : "solve",
    title: title(),
    ...(mode === "puzzle" ? partsOfPuzzle : partsOfSet)(controller, exercise),
    intro: prompt,
    hasHints: false,
    after: [exercise.stage === "lost" && again],
    // One that is lost is still to be solved.
    position: { isLocked: !exercise.isOver || exercise.stage === "lost" },
  });
}
