/** @import { PlayedMove, TreeNode } from "../../api/malpan.js" */
/** @import { Folds } from "./folds.js" */
/** @import { Outline, Section } from "./outline.js" */
import { judgesMove, scoreOf, signsOf } from "../../services/games/glyphs.js";
import { element } from "../../ui/dom.js";
import { describeGlyphs } from "./glyph-names.js";
import { t } from "./words.js";

/** So many sections either side of the current move are laid out, so that scrolling to it is exact. */
const NEAR = 2;
/** Layout visits every child of an element that has changed, so sections are held in groups. */
const GROUP = 20;

/** @typedef {TreeNode & { move: PlayedMove }} MoveNode */
/** @typedef {"comment" | "commentBefore"} Field */
/** @typedef {(node: TreeNode, field: Field) => HTMLElement[]} Comments */

/**
 * The move list of a study. An edit draws only its section again, and the browser lays out and
 * paints only the sections in view. A template would visit every move at every redraw.
 */
export class VariationList {
  element = element("div", { class: "sections" });
  #outline;
  #folds;
  /** @type {Map<Section, HTMLElement>} */
  #lists = new Map();
  /** @type {Element[]} */
  #near = [];
  /** @type {{ id: number, field: Field } | null} */
  #omitted = null;

  /**
   * @param {Outline} outline
   * @param {Folds} folds
   */
  constructor(outline, folds) {
    this.#folds = folds;
    this.#outline = outline;
    for (let /** @type {Section | null} */ each = outline.first; each; each = each.next) {
      if (this.#lists.size % GROUP === 0) this.element.append(element("div"));
      this.element.lastElementChild?.append(this.#draw(each));
    }
    outline.stale.clear();
  }

  /**
   * @param {number} id The current move.
   * @param {Field | null} field Its comment that is in the box, and so is left out here.
   * @returns {Element} The part that has the move.
   */
  show(id, field) {
    const { stale } = this.#outline;
    const [before, now] = [this.#omitted, field && { id, field }];
    if (before?.id !== now?.id || before?.field !== now?.field) {
      for (const each of [before, now]) if (each) stale.add(this.#outline.sectionOf(each.id));
      this.#omitted = now;
    }
    for (const section of stale) this.#draw(section);
    for (const section of stale) {
      for (let each = section; each.next && !this.#listOf(each.next).parentNode; each = each.next) {
        this.#listOf(each).after(this.#listOf(each.next));
      }
    }
    stale.clear();

    const list = this.#listOf(this.#outline.sectionOf(id));
    const near = listsNear(list).flatMap((each) => [each, each.parentElement ?? each]);
    for (const each of [...this.#near, ...near]) {
      each.classList.toggle("near-current", near.includes(each));
    }
    this.#near = near;
    return list;
  }

  /** @param {Section} section */
  #listOf(section) {
    const list = this.#lists.get(section) ?? element("ol");
    this.#lists.set(section, list);
    return list;
  }

  /** @param {Section} section */
  #draw(section) {
    /** @type {Comments} */
    const comments = (node, field) => {
      const isOmitted = this.#omitted?.id === node.id && this.#omitted.field === field;
      return node[field] && !isOmitted ? [element("span", { class: "comment" }, node[field])] : [];
    };
    const list = this.#listOf(section);
    list.replaceChildren(...rowsOf(this.#outline, this.#folds, section, comments));
    list.hidden = list.childElementCount === 0;
    return list;
  }
}

/** @param {Element} list */
function listsNear(list) {
  const group = /** @type {Element} */ (list.parentElement);
  const groups = [group.previousElementSibling, group, group.nextElementSibling];
  const lists = groups
    .flatMap((each) => [...(each?.children ?? [])])
    .filter((each) => each === list || !each.hasAttribute("hidden"));
  const place = lists.indexOf(list);
  return lists.slice(Math.max(place - NEAR, 0), place + NEAR + 1);
}

/** @param {string} text */
const numberOf = (text) => element("span", { class: "number" }, text);

/** @param {PlayedMove} move The first that the row will hold. */
function rowOf({ number, side }) {
  const row = element("li", number % 2 ? {} : { class: "even" }, numberOf(String(number)));
  if (side === "black") row.append(element("span", { class: "san" }, "…"));
  return row;
}

/** @param {MoveNode} node */
function cellOf({ id, move, nags, evaluation }) {
  const title = `${move.description} ${describeGlyphs(nags)}`.trim();
  const attributes = { class: "san", "data-node": String(id), title };
  const cell = element("span", attributes, move.san + signsOf(nags));
  const glyph = nags.find(judgesMove);
  if (glyph) cell.dataset.glyph = String(glyph);
  if (evaluation) cell.append(" ", element("small", {}, scoreOf(evaluation)));
  return cell;
}

/**
 * The main line is a table, which comments and variations interrupt. A variation is running text,
 * with its own in brackets.
 *
 * @param {Outline} outline
 * @param {Folds} folds
 * @param {Section} section
 * @param {Comments} comments
 */
function rowsOf(outline, folds, section, comments) {
  const ids = section.ids.filter((id) => !folds.hides(id));
  /** @type {HTMLElement[]} */
  const rows = [];
  /** @type {HTMLElement | null} */
  let row = null;
  /** @type {HTMLElement | null} */
  let variation = null;
  /** @param {HTMLElement[]} asides */
  const interrupt = (asides) => {
    for (const aside of asides) rows.push(element("li", { class: "aside" }, aside));
    if (asides.length > 0) row = null;
  };

  for (const [place, id] of ids.entries()) {
    const node = /** @type {MoveNode} */ (outline.node(id));
    const depth = outline.depthOf(id);
    if (depth === 0) {
      variation = null;
      interrupt(comments(node, "commentBefore"));
      if (id !== 0) {
        if (node.move.side === "white" || !row) rows.push(rowOf(node.move));
        row = rows[rows.length - 1];
        row.append(" ", cellOf(node));
      }
      interrupt(comments(node, "comment"));
      continue;
    }
    if (!variation || (depth === 1 && outline.beginsVariation(id))) {
      variation = element("span", { class: "variation" });
      interrupt([variation]);
    } else {
      variation.append(" ");
    }
    const next = folds.has(id)
      ? outline.afterVariation(id)
      : (ids[place + 1] ?? section.next?.ids[0]);
    variation.append(...wordsOf(outline, folds, comments, node, ids[place - 1], next));
  }
  return rows;
}

/**
 * The keyboard has a key for it, and would otherwise stop at every one.
 *
 * @param {MoveNode} first
 * @param {number} hidden How many moves it hides.
 */
function foldButton({ id, move }, hidden) {
  const label = t(hidden > 0 ? "unfoldAt" : "foldAt", { move: move.san, count: hidden });
  return element("button", {
    type: "button",
    class: "fold",
    tabindex: "-1",
    title: label,
    "aria-label": label,
    "aria-expanded": String(hidden === 0),
    "data-fold": String(id),
    "data-sign": hidden > 0 ? `+${hidden}` : "−",
    "data-repeats": "",
  });
}

/**
 * A move of a variation, with its comments and the brackets that open or close at it.
 *
 * @param {Outline} outline
 * @param {Folds} folds
 * @param {Comments} comments
 * @param {MoveNode} node
 * @param {number | undefined} previous
 * @param {number | undefined} next
 */
function wordsOf(outline, folds, comments, node, previous, next = 0) {
  const { id, parent, move } = node;
  const cell = cellOf(node);
  const followsOn = previous === parent && outline.node(previous).comment === "";
  if (move.side === "white") cell.prepend(numberOf(`${move.number}.`));
  else if (!followsOn) cell.prepend(numberOf(`${move.number}…`));

  const depth = outline.depthOf(id);
  const stillOpen = outline.depthOf(next) - Number(outline.beginsVariation(next));
  return [
    depth > 1 && outline.beginsVariation(id) ? "(" : "",
    outline.isLong(id) ? foldButton(node, folds.has(id) ? outline.sizeOf(id) - 1 : 0) : "",
    ...comments(node, "commentBefore").flatMap((comment) => [comment, " "]),
    cell,
    ...comments(node, "comment").flatMap((comment) => [" ", comment]),
    ")".repeat(depth - Math.max(stillOpen, 1)),
  ].filter(Boolean);
}
