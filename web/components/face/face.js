/** @import { Opponent } from "../../services/games/opponent.js" */
import { html } from "lit-html";
import { redraw } from "../../ui/redraw.js";
import "./style.css";

/** @type {typeof import("./drawings.js") | null | undefined} Null while they are on their way. */
let drawings;

/** @param {Opponent} opponent The first move does not wait for its drawing. */
export function face(opponent) {
  if (drawings === undefined) {
    drawings = null;
    import("./drawings.js").then(
      (loaded) => {
        drawings = loaded;
        redraw();
      },
      () => {},
    );
  }
  return html`<svg class="face" viewBox="0 0 48 48" aria-hidden="true">${drawings?.drawingOf(opponent)}</svg>`;
}
