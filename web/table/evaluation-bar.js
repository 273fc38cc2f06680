import { byId } from "../shell/dom.js";

/**
 * @param {number | null} chance White's Win%. Null hides the bar.
 * @param {string} [bottom] The side that is nearest the player.
 */
export function showEvaluationBar(chance, bottom = "white") {
  const bar = byId("evaluation");
  bar.hidden = chance === null;
  bar.dataset.bottom = bottom;
  bar.ariaValueNow = String(Math.round(chance ?? 50));
  bar.style.setProperty("--white", `${chance ?? 50}%`);
}
