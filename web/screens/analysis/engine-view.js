/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { numbered } from "../../services/games/line.js";
import { LINES } from "./engine-lines.js";
import { t } from "./words.js";

/**
 * A row is there before its line is, so that nothing shifts and the focus stays.
 *
 * @param {AnalysisController} screen
 * @param {number} row
 */
function lineView({ engine, editor }, row) {
  const line = engine.lines?.[row];
  if (engine.lines && !line) return nothing;
  /** @param {Event & { target: HTMLElement }} event */
  const play = ({ target }) => {
    const moves = line?.moves.slice(0, Number(target.dataset.place ?? 0) + 1);
    if (moves) editor.play(moves.map(({ uci }) => uci));
  };
  const moves = line?.moves.map(
    (move, place) => html` <span data-place=${place}>${numbered(move, place)}</span>`,
  );
  const words = line ? html`<strong>${line.score}</strong>${moves}` : "…";
  return html`<button type="button" class="line" data-repeats @click=${play}>${words}</button>`;
}

/**
 * @param {AnalysisController} screen
 * @param {number} [count]
 */
export function linesView(screen, count = LINES) {
  if (!screen.engine.isOn) return nothing;
  const rows =
    screen.engine.lines?.length === 0
      ? html`<p class="line muted">${t("noLines")}</p>`
      : Array.from({ length: count }, (_, row) => lineView(screen, row));
  return html`<div id="lines" class="lines" .style=${`--lines: ${count}`}>${rows}</div>`;
}

/** @param {AnalysisController} screen */
export function engineView(screen) {
  const { engine, context } = screen;
  const { depth, isOn } = engine;
  const words = context.worker.network.isMissing ? "depthWithoutNetwork" : "depth";
  return html`<section class="engine" aria-label=${t("engine")}>
    <button type="button" id="engine-toggle" aria-pressed=${isOn} @click=${() => engine.toggle()}>
      <span class="switch"></span>${t("engine")}
      <small id="depth">${depth > 0 ? t(words, { depth }) : ""}</small>
    </button>
    ${linesView(screen)}
  </section>`;
}
