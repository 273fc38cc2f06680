// One value out of several. Each choice is a value, with what shows it.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * The inside of a `select`.
 *
 * @param {string[][]} choices
 * @param {string} current
 */
export const options = (choices, current) =>
  choices.map(
    ([value, words]) =>
      html`<option value=${value} .selected=${live(value === current)}>${words}</option>`,
  );

/**
 * @template Value
 * @param {{ name: string, legend: string, current: Value, onChoose: (value: Value) => void }} group
 * @param {[Value, unknown][]} choices
 */
export function radioCards({ name, legend, current, onChoose }, choices) {
  const cards = choices.map(
    ([value, face]) =>
      html`<label class="choice">
        <input
          type="radio"
          name=${name}
          value=${`${value}`}
          .checked=${live(value === current)}
          @change=${() => onChoose(value)}
        >${face}
      </label>`,
  );
  return html`<fieldset class="by-${name}">
    <legend>${legend}</legend>
    <div class="choices">${cards}</div>
  </fieldset>`;
}
