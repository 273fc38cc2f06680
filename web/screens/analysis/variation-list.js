/** @import { TreeNode } from "../../api/malpan.js" */
/** @import { MoveNode } from "../../components/table/move-list.js" */
/** @import { Section } from "./outline.js" */
/** @import { Change } from "../../services/studies/study.js" */
import { element } from "../../ui/dom.js";
import { cellOf, markCurrentMove, numberOf, rowOf, showRows } from "../../components/table/move-list.js";
import { Outline } from "./outline.js";

/** So many sections either side of the current move are laid out, so that scrolling to it is exact. */
const NEAR = 2;
/** Layout visits every child of an element that has changed, so sections are held in groups. */
const GROUP = 20;

/**
 * The move list of a study. An edit draws only its section again, and the browser lays out and
 * paints only the sections in view.
 */
export class VariationList {
  #outline;
  #whole = element("div", { class: "sections" });
  /** @type {Map<Section, HTMLElement>} */
  #lists = new Map();
  /** @type {Element[]} */
  #near = [];

  /** @param {Map<number, TreeNode>} nodes By their ids. */
  constructor(nodes) {
    this.#outline = new Outline(nodes);
    for (let /** @type {Section | null} */ each = this.#outline.first; each; each = each.next) {
      if (this.#lists.size % GROUP === 0) this.#whole.append(element("div"));
      this.#whole.lastElementChild?.append(this.#draw(each));
    }
  }

  /** @param {Change} change One that has rearranged nothing. */
  update({ added, annotated, merged }) {
    if (merged && this.#retype(annotated[0])) return;
    const changed = new Set(annotated.map((id) => this.#outline.sectionOf(id)));
    for (const section of added.flatMap((id) => this.#outline.add(id))) changed.add(section);
    for (const section of changed) this.#draw(section);
    for (const section of changed) {
      for (let each = section; each.next && !this.#listOf(each.next).parentNode; each = each.next) {
        this.#listOf(each).after(this.#listOf(each.next));
      }
    }
  }

  /**
   * @param {number} id The current move.
   * @param {string} players For a screen that is too small for their strips.
   */
  show(id, players) {
    const first = this.#listOf(this.#outline.first);
    showRows(first.hasChildNodes() ? this.#whole : null);
    if (!players) first.removeAttribute("data-players");
    else if (first.dataset.players !== players) first.dataset.players = players;

    const list = this.#listOf(this.#outline.sectionOf(id));
    const near = listsNear(list).flatMap((each) => [each, each.parentElement ?? each]);
    for (const each of [...this.#near, ...near]) {
      each.classList.toggle("near-current", near.includes(each));
    }
    this.#near = near;
    markCurrentMove(id, list);
  }

  /**
   * @param {number} id A node of which only a comment has changed.
   * @returns {boolean} False if the comment has come or gone, which changes what stands round it.
   */
  #retype(id) {
    const { commentBefore, comment } = this.#outline.node(id);
    const texts = [commentBefore, comment].filter(Boolean);
    const list = this.#listOf(this.#outline.sectionOf(id));
    const shown = [...list.querySelectorAll(`[data-comment="${id}"]`)];
    if (shown.length !== texts.length) return false;
    for (const [place, { firstChild }] of shown.entries()) {
      if (firstChild) firstChild.nodeValue = texts[place];
    }
    return true;
  }

  /** @param {Section} section */
  #listOf(section) {
    const list = this.#lists.get(section) ?? element("ol");
    this.#lists.set(section, list);
    return list;
  }

  /** @param {Section} section */
  #draw(section) {
    const list = this.#listOf(section);
    list.replaceChildren(...rowsOf(this.#outline, section));
    return list;
  }
}

/** @param {Element} list */
function listsNear(list) {
  const group = /** @type {Element} */ (list.parentElement);
  const groups = [group.previousElementSibling, group, group.nextElementSibling];
  const lists = groups.flatMap((each) => [...(each?.children ?? [])]);
  const place = lists.indexOf(list);
  return lists.slice(Math.max(place - NEAR, 0), place + NEAR + 1);
}

/**
 * @param {TreeNode} node
 * @param {"comment" | "commentBefore"} field
 */
function comments(node, field) {
  const attributes = { class: "comment", "data-comment": String(node.id) };
  return node[field] ? [element("span", attributes, node[field])] : [];
}

/**
 * The main line is a table, which comments and variations interrupt. A variation is running text,
 * with its own in brackets.
 *
 * @param {Outline} outline
 * @param {Section} section
 */
function rowsOf(outline, { ids, next }) {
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
    variation.append(...wordsOf(outline, node, ids[place - 1], ids[place + 1] ?? next?.ids[0]));
  }
  return rows;
}

/**
 * A move of a variation, with its comments and the brackets that open or close at it.
 *
 * @param {Outline} outline
 * @param {MoveNode} node
 * @param {number | undefined} previous
 * @param {number | undefined} next
 */
function wordsOf(outline, node, previous, next = 0) {
  const { id, parent, move } = node;
  const cell = cellOf(node);
  const followsOn = previous === parent && outline.node(previous).comment === "";
  if (move.side === "white") cell.prepend(numberOf(`${move.number}.`));
  else if (!followsOn) cell.prepend(numberOf(`${move.number}…`));

  const depth = outline.depthOf(id);
  const stillOpen = outline.depthOf(next) - Number(outline.beginsVariation(next));
  return [
    depth > 1 && outline.beginsVariation(id) ? "(" : "",
    ...comments(node, "commentBefore").flatMap((comment) => [comment, " "]),
    cell,
    ...comments(node, "comment").flatMap((comment) => [" ", comment]),
    ")".repeat(depth - Math.max(stillOpen, 1)),
  ].filter(Boolean);
}
