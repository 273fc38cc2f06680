/** @import { Saying } from "../../services/review/saying.js" */
/** @import { Actions } from "../actions/actions.js" */
/** @import { ExerciseController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { addressOf } from "../../services/base/address.js";
import { icon } from "../../ui/icons.js";
import { action, actionBar } from "../actions/actions.js";
import { board } from "../board/board.js";
import { coachCard, playedLine } from "../coach-card/coach-card.js";
import { browseByKey } from "../moves/browse-bar.js";
import { table } from "../table/table.js";
import { t } from "./words.js";
import "./style.css";

/**
 * @param {ExerciseController | null} exercise
 * @param {KeyboardEvent} event
 */
export function onExerciseKey(exercise, event) {
  const line = exercise?.line;
  if (line) browseByKey(event, (step) => line.browse(step));
}

/**
 * A whole screen for one exercise.
 *
 * @param {ExerciseController} exercise
 * @param {object} parts
 * @param {string} parts.name The screen's class.
 * @param {string} parts.title
 * @param {string} parts.heading
 * @param {string} parts.count Where it stands among the others.
 * @param {{ label: string, address: string }} [parts.back] The way out, if not to Train.
 * @param {string} [parts.intro] It stays on show at every stage.
 * @param {Saying} [parts.saying] In place of the exercise's own.
 * @param {unknown} [parts.aside] It is left out where there is no room.
 * @param {Actions} [parts.before] Buttons on either side of Hint and Answer.
 * @param {Actions} [parts.after]
 * @param {{ act: () => unknown, label?: string | false }} parts.next
 */
export function exerciseTable(exercise, parts) {
  const { name, title, heading, count, intro, aside, before = [], after = [], next } = parts;
  const { back = { label: t("backToTrain"), address: addressOf("train") } } = parts;
  const { saying = exercise.saying() } = parts;
  const { line, isOver, stage } = exercise;

  const status = html`<div class="exercise-heading">
    <a id="way-back" class="quiet" href=${back.address} title=${back.label} aria-label=${back.label}
      >${icon("previous")}</a
    >
    <h2>${heading}</h2>
    <span class="muted">${count}</span>
  </div>`;
  const moves = line && line.names.length > 1 ? playedLine(line) : nothing;
  const card = html`<div class="exercise-coach" data-stage=${stage}>${coachCard(saying, moves)}</div>`;
  const text = intro ? html`<p class="exercise-intro" tabindex="0">${intro}</p>` : nothing;
  // New words are read from their top, however far the last were scrolled.
  const panel = [keyed(intro, text), keyed(saying.heading, card)];
  const foot = aside && html`<div class="exercise-aside" tabindex="0">${aside}</div>`;
  const controls = actionBar([
    ...before,
    action("exercise-hint", t("hint"), "hint", () => exercise.hint(), {
      disabled: !exercise.hasHint,
    }),
    action("exercise-answer", t("answer"), "answer", () => exercise.showAnswer(), {
      disabled: isOver,
    }),
    ...after,
    action("exercise-next", next.label || t("nextExercise"), "next", next.act, {
      tone: isOver ? "primary" : undefined,
    }),
  ]);
  const squares = board(exercise.board(), { move: ({ move }) => exercise.attempt(move) });
  return table({ name: `${name} exercise`, title, board: squares, status, panel, controls, foot });
}
