/** @import { MoveNode, Row } from "./score-sheet.js" */
/** @import { TreeCursor } from "./tree-cursor.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { cellOf, moveFrame } from "../components/moves/move-list.js";
import { judgesMove, signsOf } from "../services/games/glyphs.js";
import { numbered } from "../services/games/line.js";

/** Deeper variations are set in no further. */
const MOST_INDENTS = 3;

/** @param {string} text */
const remark = (text) => (text ? html`<span class="remark">${text}</span> ` : nothing);

/** @type {(node: MoveNode, place: number, nodes: MoveNode[]) => unknown} */
function variationMove({ id, move, nags, commentBefore, comment }, place, nodes) {
  const isInterrupted = commentBefore || nodes[place - 1]?.comment;
  return html`${remark(commentBefore)}<span
    class="san"
    data-node=${id}
    data-glyph=${nags.find(judgesMove) ?? nothing}
    title=${move.description}
  >${numbered(move, isInterrupted ? 0 : place) + signsOf(nags)}</span> ${remark(comment)}`;
}

/** @param {Row} row */
function rowOf(row) {
  if (row.kind === "comment") return html`<li class="aside">${remark(row.text)}</li>`;
  if (row.kind === "variation") {
    const indent = Math.min(row.depth, MOST_INDENTS);
    return html`<li class="aside ${row.begins ? "begins" : ""}" data-depth=${indent}>${row.nodes.map(variationMove)}</li>`;
  }
  const { number, side } = row.nodes[0].move;
  const gap = side === "black" ? html`<span class="san">…</span>` : nothing;
  return html`<li><span class="number">${number}</span>${gap}${row.nodes.map(cellOf)}</li>`;
}

/**
 * @param {TreeCursor} cursor
 * @param {(id: number) => void} onChoose
 * @param {string} [result]
 */
export function movesView({ rows, id }, onChoose, result) {
  const end = result ? html`<li class="result">${result}</li>` : nothing;
  const list = guard([rows], () => html`<ol>${rows.map(rowOf)}${end}</ol>`);
  // As regions, fifty lists would bury the host's own landmarks.
  return moveFrame({ current: id, onChoose, role: "group" }, rows.length > 0 ? list : null);
}
