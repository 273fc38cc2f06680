/** @import { PlayedMove, TreeNode } from "../lib/malpan.js" */
import { t } from "../i18n/i18n.js";
import { byId, element, oncePerFrame } from "../shell/dom.js";
import { judgesMove, scoreOf, signsOf } from "./glyphs.js";

/** @typedef {TreeNode & { move: PlayedMove }} MoveNode */

// The list turns from a table into a line when it is squeezed, and forgets its place when hidden.
const onResize = new ResizeObserver(scrollToCurrent);
const scrollSoon = oncePerFrame(scrollToCurrent);

/**
 * The main line is a table, which comments and variations interrupt.
 *
 * @param {Map<number, TreeNode>} nodes By their ids.
 * @param {string} [players] For a screen that is too small for their strips.
 */
export function showMoves(nodes, players) {
  const childrenOf = (/** @type {TreeNode} */ { children }) =>
    children.map((id) => /** @type {MoveNode} */ (nodes.get(id)));
  const rows = element("ol");
  /** @type {HTMLElement | null} */
  let row = null;
  /** @param {HTMLElement[]} asides */
  const interrupt = (asides) => {
    for (const aside of asides) rows.appendChild(element("li", { class: "aside" }, aside));
    if (asides.length > 0) row = null;
  };

  const root = /** @type {TreeNode} */ (nodes.get(0));
  interrupt(comments(root.comment));
  for (let choices = childrenOf(root); choices.length > 0; choices = childrenOf(choices[0])) {
    const [node, ...variations] = choices;
    interrupt(comments(node.commentBefore));
    if (node.move.side === "white" || !row) {
      row = rows.appendChild(element("li", {}, number(String(node.move.number))));
      if (node.move.side === "black") row.append(element("span", { class: "san" }, "…"));
    }
    row.append(" ", cell(node));
    interrupt([...comments(node.comment), ...variations.map((first) => line(first, childrenOf))]);
  }

  const list = byId("moves");
  onResize.observe(list);
  list.replaceChildren(rows.hasChildNodes() ? rows : element("p", {}, t("noMoves")));
  if (players) rows.dataset.players = players;
}

/** @param {number} id */
export function markCurrentMove(id) {
  const list = byId("moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.querySelector(`[data-node="${id}"]`)?.setAttribute("aria-current", "step");
  scrollSoon();
}

/** @param {string} text */
const number = (text) => element("span", { class: "number" }, text);

/** @param {string} text */
const comments = (text) => (text ? [element("span", { class: "comment" }, text)] : []);

/** @param {MoveNode} node */
function cell({ id, move, nags, evaluation }) {
  const attributes = { class: "san", "data-node": String(id), title: move.description };
  const score = evaluation ? [" ", element("small", {}, scoreOf(evaluation))] : [];
  const glyph = nags.find(judgesMove);
  const marks = glyph ? { ...attributes, "data-glyph": String(glyph) } : attributes;
  return element("span", marks, move.san + signsOf(nags), ...score);
}

/**
 * A variation as running text, with its own in brackets. A stack stands in for recursion, since
 * they can nest a thousand deep.
 *
 * @param {MoveNode} first
 * @param {(node: TreeNode) => MoveNode[]} childrenOf
 */
function line(first, childrenOf) {
  const text = element("span", { class: "variation" });
  /** @type {(MoveNode[] | "(" | ")")[]} */
  const waiting = [[first]];
  let interrupted = true;
  let gap = "";
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === "string") {
      text.append(next === "(" ? " (" : ")");
      [interrupted, gap] = [true, next === "(" ? "" : " "];
      continue;
    }
    const [node, ...others] = next;
    if (!node) continue;
    const { side, number: count } = node.move;
    const move = cell(node);
    if (side === "white" || interrupted)
      move.prepend(number(count + (side === "white" ? "." : "…")));
    for (const part of [...comments(node.commentBefore), move, ...comments(node.comment)]) {
      text.append(gap, part);
      gap = " ";
    }
    interrupted = node.comment !== "";
    waiting.push(childrenOf(node));
    for (const other of others.reverse()) waiting.push(")", [other], "(");
  }
  return text;
}

function scrollToCurrent() {
  const list = byId("moves");
  const move = list.querySelector("[aria-current]")?.getBoundingClientRect();
  if (!move) return list.scrollTo(0, 0);
  const frame = list.getBoundingClientRect();
  const offset = (/** @type {"left" | "top"} */ edge, /** @type {"width" | "height"} */ size) =>
    move[edge] - frame[edge] - (frame[size] - move[size]) / 2;
  list.scrollBy(offset("left", "width"), offset("top", "height"));
}
