import { html, nothing } from "lit-html";
import { exerciseTable, onExerciseKey, waitingPage } from "../../components/exercise/view.js";
import { emptyState, page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { idOfRun } from "../../services/puzzles/runs.js";
import { t as puzzleWords } from "../../services/puzzles/words.js";
import { icon } from "../../ui/icons.js";
import { RunController } from "./controller.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = RunController;

export const title = () => puzzleWords("puzzles");

/** @type {(controller: RunController, event: KeyboardEvent) => void} */
export const onKey = ({ exercise }, event) => onExerciseKey(exercise, event);

/** @param {RunController} controller */
function triedList({ tried }) {
  const items = tried.map(({ puzzle: { id, rating }, isSolved }) => {
    const label = t(isSolved ? "solvedOne" : "failedOne", { rating: String(rating) });
    return html`<li><a class=${isSolved ? "solved" : "failed"} href=${addressOf("puzzles", { id })} aria-label=${label}
      >${icon(isSolved ? "tick" : "close")}${rating}</a></li>`;
  });
  return tried.length > 0 ? html`<ol class="run-tried">${items}</ol>` : nothing;
}

/** @param {RunController} controller */
function betweenRuns(controller) {
  const { name, state, score, former, progress } = controller;
  const best = progress.best(idOfRun(name));
  const isOver = state === "over";
  const record = best > 0 ? t("yourBest", { count: best }) : "";
  const words = isOver
    ? { heading: t("runScore", { count: score }), text: score > former ? t("newBest") : record }
    : { heading: t(`${name}Lead`), text: `${t(`${name}Rules`)} ${record}` };
  const buttons = html`<button type="button" id="run-start" class="primary" @click=${() => controller.start()}
      >${t(isOver ? "runAgain" : "runStart")}</button>
    <a class="plain" href=${addressOf("train")}>${t("train")}</a>`;
  const content = html`<div class="between">
    ${emptyState({ picture: "train", ...words, buttons })}${isOver ? triedList(controller) : nothing}
  </div>`;
  return page({ name: "run", title: puzzleWords(name), content });
}

/** @param {RunController} controller */
export function view(controller) {
  const { exercise, name, state, score, missesLeft, secondsLeft } = controller;
  if (state === "ready" || state === "over") return betweenRuns(controller);
  const retry = state === "offline" ? () => controller.start() : null;
  if (!exercise) return waitingPage({ name: "run", title: puzzleWords(name), retry });

  const face = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}`;
  const isTimed = name === "timed" && missesLeft > 0;
  const count = isTimed
    ? html`${t("missesLeft", { count: missesLeft })} · <b role="timer">${face}</b>`
    : puzzleWords(name);
  const saying = exercise.saying();
  return exerciseTable(exercise, {
    name: "run",
    title: puzzleWords(name),
    heading: t("runScore", { count: score }),
    count,
    saying: missesLeft > 0 ? { ...saying, offers: [] } : saying,
    aside: controller.tried.length > 0 && triedList(controller),
    hasHints: false,
    position: { isLocked: missesLeft > 0 },
    next: {
      act: () => controller.finish(),
      label: t(missesLeft > 0 ? "endRun" : "seeResult"),
      isReady: missesLeft === 0,
    },
  });
}
