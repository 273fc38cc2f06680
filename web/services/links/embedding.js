// What puts a board on another page. docs/dev/embedding.md describes both forms.

/** @import { Rules, Side } from "../../api/malpan.js" */
import { serviceWorkerUrl } from "#packed";

/**
 * @typedef {object} Embedded
 * @property {"game" | "puzzle"} [mode] Without it, a diagram.
 * @property {string} [fen] Where `pgn` starts, unless that has a FEN tag.
 * @property {Rules} [rules]
 * @property {Side} [orientation] By default White is at the bottom, or a puzzle's solver.
 * @property {string} [prompt]
 * @property {string} [pgn] A game, or a puzzle's solution. A diagram shows where it ends, with the
 *   arrows there, so a comment alone will do: "{ [%cal Ge2e4] }".
 */

const ATTRIBUTES = /** @type {const} */ (["mode", "fen", "rules", "orientation", "prompt"]);

/** @param {string} name One of the site's files. The single file, which has no service worker, has none. */
const besideSite = (name) =>
  serviceWorkerUrl && /^https?:/.test(location.href) ? new URL(name, location.href).href : null;

/** @param {Embedded} embedded */
const attributesOf = (embedded) =>
  ATTRIBUTES.map((name) => [name, embedded[name] ?? ""]).filter(
    ([name, value]) => value && !(name === "rules" && value === "standard"),
  );

/** @param {string} text Markdown would end the HTML at a blank line, so there is none. */
const escapeHtml = (text) =>
  text.replace(/[&<>"]|\n(?=\s*\n)/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * The script tag and the element. Null unless the site is being served over HTTP.
 *
 * @param {Embedded} embedded
 */
export function embedCode(embedded) {
  const script = besideSite("malpan-board.js");
  if (!script) return null;
  const attributes = attributesOf(embedded).map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  const text = escapeHtml(embedded.pgn?.trim() ?? "");
  // A browser shows the text until the script has run, and a feed reader never runs it.
  const content = embedded.mode === "puzzle" ? `<span hidden>${text}</span>` : text;
  return [
    `<script type="module" src="${escapeHtml(script)}"></script>`,
    `<malpan-board${attributes.join("")}>${content}</malpan-board>`,
  ].join("\n");
}

/**
 * For an `<iframe>`, on a host that forbids scripts. Null unless the site is being served over HTTP.
 *
 * @param {Embedded} embedded
 */
export function frameAddress(embedded) {
  const page = besideSite("board.html");
  const fields = new URLSearchParams(attributesOf(embedded));
  if (embedded.pgn) fields.set("pgn", embedded.pgn.trim());
  return page && `${page}#${fields}`;
}
