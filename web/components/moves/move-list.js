/** @import { PlayedMove, TreeNode } from "../../api/malpan.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { judgesMove, scoreOf, signsOf } from "../../services/games/glyphs.js";
import { t } from "../../services/i18n/catalogue.js";
import { oncePerFrame } from "../../ui/dom.js";
import "./style.css";

/** @typedef {Pick<TreeNode, "id" | "nags" | "evaluation"> & { move: PlayedMove }} MoveNode */

/** Marks the current move among its children, and keeps it in view. */
class MoveList extends HTMLElement {
  /** @type {Element | null} */
  #marked = null;
  #scrollSoon = oncePerFrame(() => this.#scroll());
  // The list turns from a table into a line when it is squeezed.
  #onResize = new ResizeObserver(() => this.#scroll());

  connectedCallback() {
    this.#onResize.observe(this);
  }

  disconnectedCallback() {
    this.#onResize.disconnect();
  }

  /** @param {{ id: number, within?: Element }} current New at each redraw, as the moves may be. */
  set current({ id, within = this }) {
    // Its children are drawn after it.
    queueMicrotask(() => {
      const cell = within.querySelector(`[data-node="${id}"]`);
      if (cell === this.#marked) return;
      this.#marked?.removeAttribute("aria-current");
      this.#marked = cell;
      cell?.setAttribute("aria-current", "step");
      this.#scrollSoon();
    });
  }

  #scroll() {
    if (!this.#marked?.isConnected) return this.scrollTo(0, 0);
    const [move, frame] = [this.#marked.getBoundingClientRect(), this.getBoundingClientRect()];
    const offset = (/** @type {"left" | "top"} */ edge, /** @type {"width" | "height"} */ size) =>
      move[edge] - frame[edge] - (frame[size] - move[size]) / 2;
    this.scrollBy(offset("left", "width"), offset("top", "height"));
  }
}
customElements.define("malpan-moves", MoveList);

/**
 * The frame of any list whose moves carry `data-node`.
 *
 * @param {{ current: number, within?: Element, onChoose: (id: number) => void, role?: string }} options
 *   `within` is the part that has the current move, in a list that is too long to search.
 * @param {unknown} content Null if there are no moves.
 */
export function moveFrame({ current, within, onChoose, role = "region" }, content) {
  /** @param {Event & { target: Element }} event */
  const choose = ({ target }) => {
    const id = target.closest("[data-node]")?.getAttribute("data-node");
    if (id) onChoose(Number(id));
  };
  return html`<malpan-moves
    id="moves"
    class="moves"
    role=${role}
    tabindex="0"
    aria-label=${t("moveList")}
    .current=${{ id: current, within }}
    @click=${choose}
  >${content ?? html`<p>${t("noMoves")}</p>`}</malpan-moves>`;
}

/** @param {MoveNode} node */
export function cellOf({ id, move, nags, evaluation }) {
  return html` <span
    class="san"
    data-node=${id}
    data-glyph=${nags.find(judgesMove) ?? nothing}
    title=${move.description}
  >${move.san + signsOf(nags)}${evaluation && html` <small>${scoreOf(evaluation)}</small>`}</span>`;
}

/** @param {MoveNode[]} line */
function rowsOf(line) {
  /** @type {MoveNode[][]} */
  const rows = [];
  for (const node of line) {
    if (node.move.side === "white" || rows.length === 0) rows.push([]);
    rows.at(-1)?.push(node);
  }
  /** @param {MoveNode[]} nodes */
  const rowOf = (nodes) => {
    const { number, side } = nodes[0].move;
    const gap = side === "black" ? html`<span class="san">…</span>` : nothing;
    return html`<li class=${number % 2 ? nothing : "even"}><span class="number">${number}</span>${gap}${nodes.map(cellOf)}</li>`;
  };
  return html`<ol>${rows.map(rowOf)}</ol>`;
}

/**
 * One line of play, as a table.
 *
 * @param {MoveNode[]} line It is drawn again only when it is another array.
 * @param {{ current: number, onChoose: (id: number) => void }} options
 */
export const moveList = (line, options) =>
  moveFrame(options, line.length > 0 ? guard([line], () => rowsOf(line)) : null);
