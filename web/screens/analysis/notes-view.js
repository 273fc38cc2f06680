/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { action, actionButton } from "../../components/actions/actions.js";
import { MOVE_GLYPHS, signOf } from "../../services/games/glyphs.js";
import { numbered } from "../../services/games/line.js";
import { fieldValue } from "../../ui/dom.js";
import { isCompact } from "../../ui/media.js";
import { nameOfGlyph } from "./glyph-names.js";
import { showGlyphs } from "./glyphs-view.js";
import { t } from "./words.js";

const ARROW = "M5 19 19 5M10 5h9v9";

/** @param {AnalysisController} screen */
function glyphsView({ study, editor }) {
  const { move, nags } = study.node;
  return MOVE_GLYPHS.map((nag) => {
    const name = nameOfGlyph(nag);
    return html`<button
      type="button"
      class="action glyph"
      data-glyph=${nag}
      title=${name}
      aria-label="${signOf(nag)} ${name}"
      aria-pressed=${nags.includes(nag)}
      ?disabled=${!move}
      @click=${() => editor.toggleGlyph(nag)}
    >${signOf(nag)}</button>`;
  });
}

/** @param {AnalysisController} screen */
function drawingView({ editor }) {
  const { isDrawing, pen } = editor;
  const label = t("pen", { colour: pen });
  const colour = html`<button
    type="button"
    id="pen"
    class="action pen"
    data-colour=${pen}
    data-repeats
    title=${label}
    aria-label=${label}
    @click=${() => editor.nextPen()}
  ></button>`;
  const act = () => editor.toggleDrawing();
  const arrows = actionButton(action("arrows", t("arrows"), ARROW, act, { pressed: isDrawing }), {
    bare: isCompact(),
  });
  // The switch stays where it was pressed.
  return html`${isDrawing ? colour : nothing}${arrows}`;
}

/** @param {AnalysisController} screen The comment, the glyph and the arrows of the move on show. */
export function notesView(screen) {
  const { study, editor } = screen;
  const { move } = study.node;
  const isBefore = editor.field === "commentBefore";
  const placeholder = move
    ? t(isBefore ? "commentBefore" : "commentOn", { move: numbered(move) })
    : t("commentOnStart");
  return html`<div id="notes" class="notes">
    <div class="note-tools">
      ${glyphsView(screen)}
      <button
        type="button"
        id="all-glyphs"
        class="action glyph"
        title=${t("allGlyphs")}
        aria-label=${t("allGlyphs")}
        aria-haspopup="dialog"
        ?disabled=${!move}
        @click=${() => showGlyphs(screen)}
      >±…</button>
      <button
        type="button"
        id="before-move"
        class="action"
        title=${t("beforeMoveDetail")}
        aria-pressed=${isBefore}
        ?disabled=${!move}
        @click=${() => editor.toggleBefore()}
      >${t("beforeMove")}</button>
      ${drawingView(screen)}
    </div>
    ${editor.isDrawing && !isCompact() ? html`<small>${t("howToDraw")}</small>` : nothing}
    <textarea
      id="comment"
      aria-label=${t("comment")}
      placeholder=${placeholder}
      .value=${live(editor.comment)}
      @input=${(/** @type {Event} */ event) => editor.type(fieldValue(event))}
    ></textarea>
  </div>`;
}
