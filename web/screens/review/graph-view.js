/** @import { Summary } from "./summary.js" */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { preventFlings } from "../../ui/touch.js";
import { t } from "./words.js";

/** @typedef {Summary["points"]} Points */
/** @typedef {PointerEvent & { currentTarget: HTMLElement }} Touch */

/** In pixels. A graver error is a larger dot, so colour is not all that tells them apart. */
const RADII = { inaccuracy: 2.5, mistake: 4, blunder: 5.5 };
/** A press this near to a dot, in pixels, is meant for it. */
const REACH = 8;

/** @type {(points: Points, ply: number) => string} */
const across = (points, ply) => `${(100 * ply) / (points.length - 1)}%`;

/** @param {Points} points */
function area(points) {
  const plies = points.length - 1;
  const edge = points.map(({ chance }, ply) => `${ply},${100 - chance}`).join(" ");
  return svg`<svg viewBox="0 0 ${plies} 100" preserveAspectRatio="none">
      <polygon points="0,100 ${edge} ${plies},100" />
    </svg>
    <line x1="0" x2="100%" y1="50%" y2="50%" />`;
}

/** @param {Points} points */
const dots = (points) =>
  points.flatMap(({ chance, judgement }, ply) =>
    judgement
      ? svg`<circle cx=${across(points, ply)} cy="${100 - chance}%" r=${RADII[judgement]} data-judgement=${judgement} />`
      : [],
  );

/**
 * @param {Points} points
 * @param {Touch} event
 * @param {number} reach
 */
function plyUnder(points, { clientX, currentTarget }, reach) {
  const { left, width } = currentTarget.getBoundingClientRect();
  const step = width / (points.length - 1);
  const exact = (clientX - left) / step;
  const away = (/** @type {number} */ ply) => Math.abs(ply - exact);
  const [dot] = points
    .flatMap(({ judgement }, ply) => (judgement && away(ply) * step <= reach ? [ply] : []))
    .sort((a, b) => away(a) - away(b));
  return dot ?? Math.max(0, Math.min(Math.round(exact), points.length - 1));
}

/**
 * White's chance of winning, move by move. Pressing it, or dragging along it, goes to a move.
 *
 * @param {Points} points
 * @param {{ ply: number, words: string, onChoose: (ply: number) => void }} place
 */
export function graph(points, { ply, words, onChoose }) {
  /** @param {Touch} event */
  const press = (event) => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onChoose(plyUnder(points, event, REACH));
  };
  /** @param {Touch} event */
  const drag = (event) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const under = plyUnder(points, event, REACH / 2);
    if (under !== ply) onChoose(under);
  };
  const chance = t("whitesChance", { chance: Math.round(points[ply].chance) });
  const x = across(points, ply);
  return html`<div
    id="graph"
    class="graph"
    role="slider"
    tabindex="0"
    aria-label=${t("graph")}
    aria-valuemin="0"
    aria-valuemax=${points.length - 1}
    aria-valuenow=${ply}
    aria-valuetext="${words} ${chance}"
    @pointerdown=${press}
    @pointermove=${drag}
    ${ref(preventFlings)}
  >
    <svg aria-hidden="true">
      ${guard([points], () => area(points))}
      ${ply > 0 ? svg`<line class="cursor" x1=${x} x2=${x} y1="0" y2="100%" />` : nothing}
      ${guard([points], () => dots(points))}
    </svg>
  </div>`;
}
