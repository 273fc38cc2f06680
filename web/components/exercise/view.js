/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { Actions } from "../actions/actions.js" */
/** @import { ExerciseController } from "./controller.js" */
/** @import { OwnPosition } from "./position-actions.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { addressOf } from "../../services/base/address.js";
import { icon } from "../../ui/icons.js";
import { action, actionBar } from "../actions/actions.js";
import { board } from "../board/board.js";
import { coachCard, playedLine } from "../coach-card/coach-card.js";
import { browseByKey } from "../moves/browse-bar.js";
import { emptyState, page } from "../page/page.js";
import { table } from "../table/table.js";
import { exerciseActions } from "./position-actions.js";
import { t } from "./words.js";
import "./style.css";

export const EYE =
  "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5";

/**
 * @param {ExerciseController | null} exercise
 * @param {KeyboardEvent} event
 */
export function onExerciseKey(exercise, event) {
  const line = exercise?.line;
  if (line) browseByKey(event, (step) => line.browse(step));
}

/** Most waits are too short to be worth a word. */
export const loadingWord = () => html`<p class="exercise-loading muted">${t("loading")}</p>`;

/**
 * A whole screen, while there is no exercise to show.
 *
 * @param {{ name: string, title: string, retry: (() => unknown) | null }} parts With `retry`, a download has failed.
 */
export function waitingPage({ name, title, retry }) {
  if (!retry) return page({ name, title, content: loadingWord() });
  const buttons = html`<button type="button" class="primary" @click=${retry}>${t("tryAgain")}</button>`;
  const words = { heading: t("notHere"), text: t("progressIsSafe") };
  return page({ name, title, content: emptyState({ picture: "train", ...words, buttons }) });
}

/**
 * A whole screen for one exercise.
 *
 * @param {ExerciseController} exercise
 * @param {object} parts
 * @param {string} parts.name The screen's class.
 * @param {string} parts.title
 * @param {string} parts.heading
 * @param {unknown} parts.count Where it stands among the others.
 * @param {{ label: string, address: string }} [parts.back] The way out, if not to Train.
 * @param {string} [parts.intro] It stays on show at every stage.
 * @param {Saying} [parts.saying] In place of the exercise's own.
 * @param {BoardView} [parts.board] The same.
 * @param {boolean} [parts.isPlain] Whether the player cannot read moves yet.
 * @param {unknown} [parts.aside] It is left out where there is no room.
 * @param {Actions} [parts.before] Buttons on either side of Hint and Answer.
 * @param {Actions} [parts.after]
 * @param {Actions} [parts.more] In the menu, above the position's actions.
 * @param {OwnPosition | false} [parts.position] False where there is to be no menu.
 * @param {{ act: () => unknown, label?: string | false, isReady?: boolean }} parts.next
 * @param {boolean} [parts.hasHints]
 * @param {unknown} [parts.extra] In the coach's card.
 */
export function exerciseTable(exercise, parts) {
  const { name, title, heading, count, intro, aside, before = [], after = [], next } = parts;
  const { back = { label: t("backToTrain"), address: addressOf("train") } } = parts;
  const { saying = exercise.saying(), hasHints = true, extra } = parts;
  const { line, isOver, stage } = exercise;
  const { isReady = isOver } = next;

  const status = html`<div class="exercise-heading">
    <a id="way-back" class="quiet" href=${back.address} title=${back.label} aria-label=${back.label}
      >${icon("previous")}</a
    >
    <h2>${heading}</h2>
    <span class="muted">${count}</span>
  </div>`;
  const moves = line && line.names.length > 1 && !parts.isPlain ? playedLine(line) : nothing;
  const card = html`<div class="exercise-coach" data-stage=${stage}>${coachCard(saying, [extra, moves])}</div>`;
  const text = intro ? html`<p class="exercise-intro" tabindex="0">${intro}</p>` : nothing;
  // New words are read from their top, however far the last were scrolled.
  const panel = [keyed(intro, text), keyed(saying.heading, card)];
  const foot = aside && html`<div class="exercise-aside" tabindex="0">${aside}</div>`;
  const buttons = [
    ...before,
    hasHints &&
      action("exercise-hint", t("hint"), "hint", () => exercise.hint(), {
        disabled: !exercise.hasHint,
      }),
    hasHints &&
      exercise.hasAnswer &&
      action("exercise-answer", t("answer"), EYE, () => exercise.showAnswer(), {
        disabled: isOver,
      }),
    ...after,
    action(
      "exercise-next",
      next.label || t(isReady ? "nextExercise" : "skipExercise"),
      "next",
      next.act,
      {
        tone: isReady ? "primary" : undefined,
      },
    ),
  ];
  const ofPosition =
    parts.position === false ? undefined : exerciseActions(exercise, parts.position);
  const controls = actionBar(buttons, parts.more, ofPosition);
  const squares = board(parts.board ?? exercise.board(), {
    move: ({ move }) => exercise.attempt(move),
    press: () => exercise.takeBack(),
  });
  return table({ name: `${name} exercise`, title, board: squares, status, panel, controls, foot });
}
