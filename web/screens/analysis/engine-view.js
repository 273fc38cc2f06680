/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { action, actionButton } from "../../components/actions/actions.js";
import { diagram } from "../../components/diagram/diagram.js";
import { numbered } from "../../services/games/line.js";
import { icon } from "../../ui/icons.js";
import { isModified } from "../../ui/keys.js";
import { peersView, threatView } from "./advice-view.js";
import { t } from "./words.js";

const ICONS = /** @type {const} */ ({
  threat: "M12 5a7 7 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6",
  peers: "M12 4a3.8 3.8 0 1 0 .1 0M4.5 20c.5-7.5 14.5-7.5 15 0",
  endless: "M12 12C8 5.5 2.5 8 2.5 12s5.5 6.5 9.5 0 9.5-4 9.5 0-5.5 6.5-9.5 0",
  open: "M7 10l5 5 5-5",
});

/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * A row is there before its line is, so that nothing shifts and the focus stays.
 *
 * @param {AnalysisController} screen
 * @param {number} row
 */
function lineView({ engine, editor, preview }, row) {
  const line = engine.lines?.[row];
  if (engine.lines && !line) return nothing;
  const spot = preview.spot?.row === row ? preview.spot : null;
  /** @param {Event & { target: HTMLElement }} event */
  const play = ({ target }) => {
    const place = Number(target.dataset.place ?? (spot?.byKey ? spot.place : 0));
    if (line) editor.play(line.moves.slice(0, place + 1).map(({ uci }) => uci));
  };
  /** @param {PointerEvent & { target: HTMLElement }} event */
  const hover = ({ target, pointerType }) => {
    const { place } = target.dataset;
    if (place && pointerType !== "touch") preview.point(row, Number(place));
  };
  /** @param {Event & { target: HTMLElement }} event */
  const focus = ({ target }) => target.matches(":focus-visible") && preview.point(row, 0, true);
  /** @param {KeyboardEvent} event After a click, the arrows go through the game as ever. */
  const step = (event) => {
    const by = STEPS[event.key];
    if (event.key === "Escape") preview.close();
    if (!by || !spot?.byKey || event.shiftKey || isModified(event)) return;
    event.preventDefault();
    preview.step(by);
  };
  const moves = line?.moves.map(
    (move, place) =>
      html` <span data-place=${place} ?data-pointed=${spot?.place === place}>${numbered(move, place)}</span>`,
  );
  const isOpen = engine.openRow === row;
  return html`<div class="line-row" ?data-open=${isOpen || (spot?.byKey && spot.place > 0)}>
    <button
      type="button"
      class="line"
      data-repeats
      @click=${play}
      @pointerover=${hover}
      @pointerleave=${() => preview.close()}
      @focus=${focus}
      @blur=${() => preview.close()}
      @keydown=${step}
    >${line ? html`<strong>${line.score}</strong>${moves}` : "…"}</button>
    <button
      type="button"
      class="whole-line"
      title=${t("wholeLine")}
      aria-label=${t("wholeLine")}
      aria-expanded=${isOpen}
      tabindex="-1"
      data-repeats
      @click=${() => engine.toggleRow(row)}
    >${icon(ICONS.open)}</button>
  </div>`;
}

/**
 * @param {AnalysisController} screen
 * @param {number} [count]
 */
export function linesView(screen, count = screen.engine.count) {
  if (!screen.engine.isOn) return nothing;
  const rows =
    screen.engine.lines?.length === 0
      ? html`<p class="line muted">${t("noLines")}</p>`
      : Array.from({ length: count }, (_, row) => lineView(screen, row));
  return html`<div id="lines" class="lines" data-count=${count} .style=${`--lines: ${count}`}>${rows}</div>`;
}

/** @param {AnalysisController} screen The position after the move of a line that is pointed at. */
export function previewView({ preview, position, bottom }) {
  const shown = preview.positionFrom(position);
  if (!shown) return nothing;
  return html`<div id="preview" class="preview" data-preview=${shown.fen}>${diagram({ ...shown, bottom })}</div>`;
}

/** @param {AnalysisController} screen */
function toolsOf(screen) {
  const { engine, advisor, position } = screen;
  const question = t("peersQuestion", { rating: `${advisor.rating}` });
  /** @type {(aid: "threat" | "peers", label: string) => ReturnType<typeof action>} */
  const aid = (name, label) =>
    action(`ask-${name}`, label, ICONS[name], () => advisor.toggle(name), {
      pressed: advisor.aid === name,
    });
  return [
    aid("threat", t("showThreat")),
    ...(position.rules === "king-capture" ? [] : [aid("peers", question)]),
    action("endless", t("endless"), ICONS.endless, () => engine.toggleLimit(), {
      pressed: engine.isEndless,
    }),
    action("engine-settings", t("engineSettings"), "settings", () => screen.editEngineSettings()),
  ];
}

/**
 * @param {AnalysisController} screen
 * @param {unknown} [more] It scrolls with the rest.
 */
export function engineView(screen, more) {
  const { engine, advisor, context } = screen;
  const { depth, isOn } = engine;
  const words = context.worker.network.isMissing ? "depthWithoutNetwork" : "depth";
  const aid = isOn && advisor.aid;
  return html`<section class="engine" aria-label=${t("engine")} data-tab=${screen.tab}>
    <div class="engine-bar">
      <button type="button" id="engine-toggle" aria-pressed=${isOn} @click=${() => screen.toggleEngine()}>
        <span class="switch"></span>${t("engine")}
        <small id="depth">${depth > 0 ? t(words, { depth }) : ""}</small>
      </button>
      ${isOn ? toolsOf(screen).map((each) => actionButton(each, { bare: true })) : nothing}
    </div>
    ${aid === "threat" ? threatView(screen) : nothing}
    ${aid === "peers" ? peersView(screen) : linesView(screen)} ${more}
  </section>`;
}
