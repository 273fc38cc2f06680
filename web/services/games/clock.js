/** @import { Side } from "../../api/malpan.js" */
import { language, t } from "../i18n/catalogue.js";

/** Below this a clock is red, and shows tenths. In milliseconds. */
export const LOW_TIME = 10_000;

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
  return t("timeLeft", { side, time: words.join(" ") });
}

/** @param {number} time */
export function clockFace(time) {
  const seconds = Math.floor(time / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
  const tenths = time < LOW_TIME ? `.${Math.floor(time / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${two(seconds)}${tenths}`;
}
