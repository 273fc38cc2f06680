/** @import { PlayedMove, TreeNode } from "../lib/malpan.js" */
import { t } from "../i18n/i18n.js";
import { byId, element, oncePerFrame } from "../shell/dom.js";
import { judgesMove, scoreOf, signsOf } from "./glyphs.js";

/** @typedef {TreeNode & { move: PlayedMove }} MoveNode */

// The list turns from a table into a line when it is squeezed, and forgets its place when hidden.
const onResize = new ResizeObserver(scrollToCurrent);
const scrollSoon = oncePerFrame(scrollToCurrent);
/** @type {Element | null} */
let current = null;

/**
 * The main line, as a table.
 *
 * @param {Map<number, TreeNode>} nodes By their ids.
 */
export function showMoves(nodes) {
  const rows = element("ol");
  for (let id = nodes.get(0)?.children[0]; id; id = nodes.get(id)?.children[0]) {
    const node = /** @type {MoveNode} */ (nodes.get(id));
    if (node.move.side === "white" || !rows.lastChild) rows.append(rowOf(node.move));
    rows.lastElementChild?.append(" ", cellOf(node));
  }
  showRows(rows.hasChildNodes() ? rows : null);
}

/** @param {HTMLElement | null} rows Null if there are no moves. */
export function showRows(rows) {
  const list = byId("moves");
  if (rows?.parentNode === list) return;
  onResize.observe(list);
  list.replaceChildren(rows ?? element("p", {}, t("noMoves")));
}

/**
 * @param {number} id
 * @param {Element} [within] The part of the list that has it.
 */
export function markCurrentMove(id, within = byId("moves")) {
  current?.removeAttribute("aria-current");
  current = within.querySelector(`[data-node="${id}"]`);
  current?.setAttribute("aria-current", "step");
  scrollSoon();
}

/** @param {string} text */
export const numberOf = (text) => element("span", { class: "number" }, text);

/** @param {PlayedMove} move The first that the row will hold. */
export function rowOf({ number, side }) {
  const row = element("li", number % 2 ? {} : { class: "even" }, numberOf(String(number)));
  if (side === "black") row.append(element("span", { class: "san" }, "…"));
  return row;
}

/** @param {MoveNode} node */
export function cellOf({ id, move, nags, evaluation }) {
  const attributes = { class: "san", "data-node": String(id), title: move.description };
  const score = evaluation ? [" ", element("small", {}, scoreOf(evaluation))] : [];
  const glyph = nags.find(judgesMove);
  const marks = glyph ? { ...attributes, "data-glyph": String(glyph) } : attributes;
  return element("span", marks, move.san + signsOf(nags), ...score);
}

function scrollToCurrent() {
  const list = byId("moves");
  if (!current?.isConnected) return list.scrollTo(0, 0);
  const [move, frame] = [current.getBoundingClientRect(), list.getBoundingClientRect()];
  const offset = (/** @type {"left" | "top"} */ edge, /** @type {"width" | "height"} */ size) =>
    move[edge] - frame[edge] - (frame[size] - move[size]) / 2;
  list.scrollBy(offset("left", "width"), offset("top", "height"));
}
