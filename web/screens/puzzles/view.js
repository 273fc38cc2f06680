import { html } from "lit-html";
import { action } from "../../components/actions/actions.js";
import { exerciseTable, onExerciseKey, waitingPage } from "../../components/exercise/view.js";
import { t as exerciseWords } from "../../components/exercise/words.js";
import { emptyState, page } from "../../components/page/page.js";
import { ratingLine, shortRating, themeList } from "../../components/puzzle/standing.js";
import { sharePuzzle } from "../../components/share/share.js";
import { addressOf } from "../../services/base/address.js";
import { t } from "../../services/puzzles/words.js";
import { PuzzlesController } from "./controller.js";

export const Controller = PuzzlesController;

export const title = () => t("puzzles");

/** @type {(controller: PuzzlesController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/** @param {PuzzlesController} controller */
function withoutPuzzle(controller) {
  const about = { name: "puzzles", title: title() };
  const retry = controller.delay === "offline" ? () => controller.retry() : null;
  if (controller.delay !== "exhausted") return waitingPage({ ...about, retry });
  const buttons = html`<a class="primary" href=${addressOf("train")}>${t("train")}</a>`;
  const words = { heading: t("allDone"), text: t("allDoneText") };
  return page({ ...about, content: emptyState({ picture: "tick", ...words, buttons }) });
}

/** @param {PuzzlesController} controller It goes with no prompt, since its themes would give the idea away. */
function share({ context, puzzle, exercise }) {
  if (!puzzle) return;
  const { fen, solution } = puzzle;
  sharePuzzle(
    context,
    { rules: "standard", fen, goal: "solution", solution, alternatives: [], prompt: "" },
    { isSecret: !exercise?.isOver },
  );
}

/** @param {PuzzlesController} controller */
export function view(controller) {
  const { exercise, puzzle, theme, left } = controller;
  if (!exercise) return withoutPuzzle(controller);
  const { rating } = controller.progress;
  return exerciseTable(exercise, {
    name: "puzzles",
    title: title(),
    heading: theme ? t(theme) : title(),
    count:
      left === null
        ? t("yourRating", { rating: shortRating(rating) })
        : t("leftToday", { count: left }),
    back:
      left === null
        ? undefined
        : { label: exerciseWords("backToToday"), address: addressOf("today") },
    saying: controller.saying(),
    aside: [ratingLine(rating), themeList(rating, (exercise.isOver && puzzle?.themes) || [])],
    after: [action("puzzle-theme", t("theme"), "settings", () => controller.chooseTheme())],
    position: {
      ...(puzzle && { line: puzzle.line, ply: 1 }),
      // A puzzle's link hides its solution.
      changes: { share: { act: () => share(controller), disabled: false } },
    },
    next: { act: () => controller.next() },
  });
}
