/** @import { Parts } from "./parts.js" */
import { createHash } from "node:crypto";
import { bundleOne, CLASSIC, packedAs } from "./bundle.js";
import { fillPage, GAME_SITES } from "./page.js";
import { wasmFilesOf } from "./wasms.js";

/** @param {string} text How a Content-Security-Policy names an inline script or style. */
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {string} svg */
const dataUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * JavaScript that gives a file a URL inside the page.
 *
 * @param {string | Uint8Array} content
 * @param {string} type
 */
function blobUrl(content, type) {
  const part =
    typeof content === "string"
      ? JSON.stringify(content)
      : `Uint8Array.from(atob("${Buffer.from(content).toString("base64")}"), (c) => c.charCodeAt(0))`;
  return `URL.createObjectURL(new Blob([${part}], { type: "${type};charset=utf-8" }))`;
}

/**
 * dist/malpan.html
 *
 * @param {Parts} parts
 */
export async function singleFile(parts) {
  const { page, gate } = parts;
  const style = parts.style.replace("pieces.svg", `"${dataUrl(parts.pieces)}"`);
  const packed = packedAs({
    wasmFiles: wasmFilesOf(parts.wasms, ({ bytes }) => blobUrl(bytes, "application/wasm")),
    networkUrl: blobUrl(parts.network, "application/octet-stream"),
    humanModelUrl: blobUrl(parts.humanModel, "application/octet-stream"),
    detectorUrl: blobUrl(parts.detector, "application/wasm"),
    workerUrl: blobUrl(parts.worker, "text/javascript"),
    openingsUrl: blobUrl(parts.openings, "application/json"),
    puzzleUrls: `[${parts.puzzles.map(({ text }) => blobUrl(text, "application/json"))}]`,
    ratingBookUrl: blobUrl(parts.ratingBook, "application/octet-stream"),
    creditsUrl: blobUrl(parts.credits, "text/plain"),
    serviceWorkerUrl: "null",
  });
  const app = await bundleOne("web/app/main.js", { ...CLASSIC, plugins: [packed] });
  if (/<!--|<\/script/i.test(app)) throw new Error("The script cannot stand inside HTML.");

  return fillPage(page, {
    policy: [
      `script-src ${allowed(gate)} ${allowed(app)} 'wasm-unsafe-eval'`,
      `style-src ${allowed(style)}`,
      "img-src data:",
      `connect-src blob: ${GAME_SITES}`,
      "worker-src blob:",
    ],
    head: [`<style>${style}</style>`],
    foot: [`<script>${gate}</script>`, `<script>${app}</script>`],
    icon: dataUrl(parts.icon),
  });
}
