import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { qrOutline } from "../../services/links/qr.js";
import { paintPng } from "../../ui/canvas.js";
import "./style.css";

const PIXELS_PER_MODULE = 8;

/**
 * Modules of uneven width defeat decoders. So each gets a whole number of the screen's pixels, and
 * what is left over joins the margin.
 */
const snapping = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) snapping.unobserve(target);
    const size = Number(target.getAttribute("data-modules"));
    const pixels = contentRect.width * devicePixelRatio;
    const each = Math.floor(pixels / size);
    const [margin, side] =
      each < 2 ? [0, size] : [Math.floor((pixels - each * size) / 2) / each, pixels / each];
    target.setAttribute("viewBox", `${-margin} ${-margin} ${side} ${side}`);
  }
});

/**
 * Black on white in every theme, since many cameras read no other.
 *
 * @param {string} link One that `qrRefusal` lets through.
 * @param {string} label Its text alternative.
 * @param {{ isForPaper?: boolean }} [options] A printer has pixels of its own.
 */
export const qrCode = (link, label, { isForPaper = false } = {}) =>
  // A large code takes too long to make at every redraw.
  guard([link, label], () => {
    const { size, path } = qrOutline(link);
    return html`<svg
      class="qr-code"
      role="img"
      aria-label=${label}
      viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges"
      data-modules=${size}
      .style=${`--modules: ${size}`}
      ${ref((drawn) => drawn && !isForPaper && snapping.observe(drawn))}
    ><path fill="#000" d=${path} /></svg>`;
  });

/** @param {string} link */
export function qrPng(link) {
  const { size, path } = qrOutline(link);
  return paintPng(size * PIXELS_PER_MODULE, size * PIXELS_PER_MODULE, (pen) => {
    pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, size, size);
    pen.fillStyle = "#000";
    pen.fill(new Path2D(path));
  });
}
