/** @import { Rules, Side } from "../../api/malpan.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { action, actionBar } from "../../components/actions/actions.js";
import { lineActions } from "../../components/actions/line-actions.js";
import { board } from "../../components/board/board.js";
import { table } from "../../components/table/table.js";
import { withoutBackticks } from "../../services/base/engine-error.js";
import { RULES } from "../../services/base/rules.js";
import { SIDES } from "../../services/base/sides.js";
import { options } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { SetupController } from "./controller.js";
import { sparesView } from "./spares-view.js";
import { t } from "./words.js";
import "./style.css";

export { SetupController as Controller };

const RIGHTS = /** @type {const} */ ({
  K: "whiteKingside",
  Q: "whiteQueenside",
  k: "blackKingside",
  q: "blackQueenside",
});

export const title = () => t("setUp");

/** @param {SetupController} screen */
function boardView(screen) {
  const { fen, bottom } = screen.sketch;
  const { pieces, turn } = screen.verdict;
  const mode = screen.tool === "move" ? "arrange" : "place";
  return board(
    { fen, pieces, turn, bottom, mode, active: true, destinations: {} },
    {
      move: ({ from, to }) => screen.move(from, to),
      remove: (square) => screen.put({ [square]: null }),
      place: (square) => screen.place(square),
    },
  );
}

/**
 * @template {string} Value
 * @param {{ id: string, label: string, current: Value, onChoose: (value: Value) => void }} parts
 * @param {[Value, string][]} choices
 */
function selectView({ id, label, current, onChoose }, choices) {
  const choose = (/** @type {Event} */ event) => onChoose(/** @type {Value} */ (fieldValue(event)));
  return html`<div class="field">
    <label for=${id}>${label}</label><select id=${id} @change=${choose}>${options(choices, current)}</select>
  </div>`;
}

/** @param {SetupController} screen */
function fieldsView(screen) {
  const { sketch, verdict } = screen;
  const turns = selectView(
    {
      id: "editor-turn",
      label: t("sideToMove"),
      current: verdict.turn,
      onChoose: (/** @type {Side} */ turn) => screen.change({ turn }),
    },
    SIDES.map((side) => [side, t(`${side}ToMove`)]),
  );
  const ruleSets = selectView(
    {
      id: "editor-rules",
      label: t("rules"),
      current: sketch.rules,
      onChoose: (/** @type {Rules} */ rules) => screen.change({ rules }),
    },
    RULES.map((rules) => [rules, t(rules)]),
  );
  const rights = Object.entries(RIGHTS).map(
    ([right, key]) =>
      html`<label><input
        type="checkbox"
        .checked=${live(verdict.castling.includes(right))}
        @change=${() => screen.toggleCastling(right)}
      >${t(key)}</label>`,
  );
  return html`${turns}${ruleSets}
    <fieldset id="castling" class="castling">
      <legend>${t("castling")}</legend>
      <div>${rights}</div>
    </fieldset>
    <div class="field fen">
      <label for="fen">FEN</label>
      <textarea
        id="fen"
        rows=${isCompact() ? 2 : 3}
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        aria-invalid=${verdict.isUnreadable}
        aria-describedby="verdict"
        .value=${live(sketch.typed ?? sketch.fen)}
        @input=${(/** @type {Event} */ event) => screen.type(fieldValue(event))}
        @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
      ></textarea>
    </div>`;
}

/** @param {SetupController} screen A notice would cover the spare pieces on a phone. */
function offerView(screen) {
  const kind = screen.offer?.kind;
  if (!kind) return nothing;
  return html`<p class="editor-offer">
    <span>${t("offered", { kind })}</span>
    <button type="button" class="chip" @click=${() => screen.takeOffer()}>${t("offer", { kind })}</button>
  </p>`;
}

/** @param {SetupController} screen */
function verdictView({ verdict: { lines, playable } }) {
  const tone = playable ? "plain" : "refusal";
  return html`<div id="verdict" class="verdict" role="status" tabindex="0" data-tone=${tone}
    >${lines.map((line) => html`<p>${withoutBackticks(line)}</p>`)}</div>`;
}

/** @param {SetupController} screen */
function controlsView(screen) {
  const { rules, bottom } = screen.sketch;
  const { playable, canPlay: canMove } = screen.verdict;
  const start = { rules, fen: playable ?? "" };
  const position = lineActions(
    screen.context,
    { ...start, line: { ...start, moves: [] }, ply: 0, bottom, canMove, isLocked: !playable },
    {
      flip: { act: () => screen.flip() },
      analyse: { act: () => screen.analyse() },
      playFromHere: { act: () => screen.play() },
      setUp: { disabled: true },
    },
  );
  const [, analyse, play] = position;
  const reset = action("reset-board", t("resetBoard"), "again", () => screen.reset());
  const clear = action("clear-board", t("clearBoard"), "remove", () => screen.clear());
  // A position is set up for one of these two, so the bar repeats them.
  const bar = actionBar(
    [
      !isCompact() && reset,
      clear,
      { ...play, id: "play-position" },
      { ...analyse, id: "analyse-position", tone: "primary" },
    ],
    [isCompact() && reset],
    position,
  );
  return html`${isCompact() ? backView(screen) : nothing}${bar}`;
}

/** @param {SetupController} screen */
const backView = ({ backAddress }) =>
  html`<a id="back" class="quiet" href=${backAddress} aria-label=${t("back")} title=${t("back")}>${icon("previous")}</a>`;

/** @param {SetupController} screen */
export function view(screen) {
  const heading = html`${backView(screen)}<h2>${t("setUpPosition")}</h2>`;
  return table({
    name: "setup",
    title: title(),
    board: boardView(screen),
    status: isCompact() ? null : heading,
    panel: html`<div id="editor" class="editor">
        ${sparesView(screen)}
        <p class="how muted">${t("howToPlace")}</p>
        ${fieldsView(screen)}
      </div>
      ${offerView(screen)}${verdictView(screen)}`,
    controls: controlsView(screen),
  });
}
