/** @import { SolveController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { keyOf } from "../../services/sets/set.js";
import { titleOf } from "../../services/sets/words.js";
import { progressOf } from "../../services/storage/homework.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { t } from "./words.js";

/**
 * Every exercise by its number, with how it stands.
 *
 * @param {SolveController} controller
 * @param {() => void} [before] When one is chosen.
 */
export function exerciseList(controller, before) {
  const { exercises, work } = controller.homework;
  const here = controller.place;
  const items = exercises.map((exercise, place) => {
    const own = work[keyOf(exercise)];
    const state = own?.isSolved ? "solved" : own ? "begun" : "untried";
    const choose = () => {
      before?.();
      controller.show(place);
    };
    return html`<li><button
      type="button"
      data-state=${state}
      aria-label=${t("exerciseState", { number: place + 1, state })}
      aria-current=${place === here ? "step" : nothing}
      @click=${choose}
    >${place + 1}${state === "untried" ? nothing : icon(state === "solved" ? "tick" : "more")}</button></li>`;
  });
  return html`<ol class="solve-list" aria-label=${t("exercises")}>${items}</ol>`;
}

/** @param {SolveController} controller */
export function openList(controller) {
  openDialog((close) => {
    const { homework, handIn, mode } = controller;
    if (!handIn) return null;
    const changePupil = () => {
      close();
      handIn.changePupil();
    };
    const button = html`<button type="button" class="plain" @click=${changePupil}>${t("someoneElse")}</button>`;
    return {
      title: titleOf(homework),
      text: t("progress", progressOf(homework)),
      content: exerciseList(controller, close),
      buttons: mode === "homework" ? button : nothing,
    };
  });
}
