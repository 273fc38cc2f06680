/** @import { BoardState, Side } from "../lib/malpan.js" */

import { OTHER_SIDE, SIDES } from "../base/sides.js";
import { piecePicture } from "../board/sprite.js";
import { language, t } from "../i18n/i18n.js";
import { byId, element } from "../shell/dom.js";

/** Below this a clock is red, and shows tenths. In milliseconds. */
export const LOW_TIME = 10_000;

/**
 * The strips on either side of the board: name, captured pieces, score and clock.
 *
 * @param {BoardState} state
 * @param {object} table
 * @param {Side} table.bottom
 * @param {Side | null} table.toMove
 * @param {(side: Side) => string} table.nameOf
 */
export function showPlayers(state, { bottom, toMove, nameOf }) {
  for (const side of SIDES) {
    const strip = byId(side === bottom ? "near-player" : "far-player");
    strip.dataset.side = side;
    strip.classList.toggle("to-move", side === toMove);
    strip.classList.toggle("leading", state.leader === side);
    strip.replaceChildren(
      element("span", { class: "name" }, nameOf(side)),
      element("span", { class: "unseen" }, side === toMove ? t("toMove") : ""),
      capturedBy(state, side),
      element("span", { class: "score-label" }, t("score")),
      element("span", { class: "score" }, String(state.score[side])),
    );
  }
}

/**
 * @param {Record<Side, number | null>} remaining
 * @param {Side | null} running
 */
export function showClocks(remaining, running) {
  for (const strip of [byId("near-player"), byId("far-player")]) {
    const side = /** @type {Side} */ (strip.dataset.side);
    const time = remaining[side];
    if (time === null) continue;
    const label = t("clockOf", { side: t(side) });
    const clock =
      strip.querySelector(".clock") ??
      strip.appendChild(element("span", { class: "clock", role: "timer", "aria-label": label }));
    clock.textContent = clockFace(time);
    clock.setAttribute("data-time", String(time));
    clock.classList.toggle("running", side === running);
    clock.classList.toggle("low", time < LOW_TIME);
  }
}

/**
 * @param {Side} side
 * @param {number} time
 */
export function describeTime(side, time) {
  const seconds = Math.floor(time / 1000);
  const parts = { hour: seconds / 3600, minute: (seconds / 60) % 60, second: seconds % 60 };
  const words = Object.entries(parts)
    .filter(([unit, count]) => count >= 1 || (unit === "second" && seconds === 0))
    .map(([unit, count]) =>
      Math.floor(count).toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" }),
    );
  return t("timeLeft", { side: t(side), time: words.join(" ") });
}

/** The clocks on show, the nearer first. Empty if there are none. */
export function describeClocks() {
  const strips = [byId("near-player"), byId("far-player")].filter((strip) => !strip.hidden);
  const times = strips.flatMap((strip) => {
    const time = strip.querySelector(".clock")?.getAttribute("data-time");
    return time ? describeTime(/** @type {Side} */ (strip.dataset.side), Number(time)) : [];
  });
  return times.join(" ");
}

/** @param {number} time */
function clockFace(time) {
  const seconds = Math.floor(time / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
  const tenths = time < LOW_TIME ? `.${Math.floor(time / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${two(seconds)}${tenths}`;
}

/**
 * @param {BoardState} state
 * @param {Side} side
 */
function capturedBy(state, side) {
  const kinds = state.captured[side];
  const captured = element("span", { class: "captured" });
  if (kinds.length > 0) {
    captured.setAttribute("role", "img");
    captured.setAttribute(
      "aria-label",
      t("captured", { pieces: kinds.map((kind) => t(kind)).join(", ") }),
    );
    captured.append(...kinds.map((kind) => piecePicture({ side: OTHER_SIDE[side], kind })));
  }
  return captured;
}
