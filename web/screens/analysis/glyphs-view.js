/** @import { AnalysisController } from "./controller.js" */
/** @import { Glyph } from "./glyph-names.js" */
import { html } from "lit-html";
import { signOf } from "../../services/games/glyphs.js";
import { numbered } from "../../services/games/line.js";
import { openDialog } from "../../ui/dialog.js";
import { findGlyph, GLYPH_GROUPS, nagOf, nameOfGlyph } from "./glyph-names.js";
import { t } from "./words.js";

/** @param {AnalysisController} screen Every glyph, by its name, for the move on show. */
export function showGlyphs(screen) {
  openDialog(() => {
    const { move, nags } = screen.study.node;
    if (!move) return null;
    /** @param {Glyph} glyph */
    const button = (glyph) => {
      const given = findGlyph(nags, glyph);
      const nag = given ?? nagOf(glyph, move.side);
      return html`<button
        type="button"
        class="action"
        data-glyph=${nag}
        aria-pressed=${given !== undefined}
        @click=${() => screen.editor.toggleGlyph(glyph)}
      ><b>${signOf(nag)}</b> ${nameOfGlyph(nag)}</button>`;
    };
    const groups = Object.entries(GLYPH_GROUPS).map(
      ([group, glyphs]) =>
        html`<fieldset><legend>${t("glyphGroup", { group })}</legend>${glyphs.map(button)}</fieldset>`,
    );
    return {
      title: t("glyphsFor", { move: numbered(move) }),
      content: html`<div class="glyph-sheet">${groups}</div>`,
    };
  });
}
