// A game's moves, comments and variations as rows to draw.

/** @import { PlayedMove, TreeNode } from "../api/malpan.js" */

/** @typedef {TreeNode & { move: PlayedMove }} MoveNode */
/**
 * @typedef {{ kind: "moves", nodes: MoveNode[] }
 *   | { kind: "comment", text: string }
 *   | { kind: "variation", depth: number, begins: boolean, nodes: MoveNode[] }} Row
 * Of the main line, a row has one move number's. A variation's row ends where another interrupts it.
 */

/**
 * In the order of the PGN.
 *
 * @param {Map<number, TreeNode>} nodes
 */
export function scoreSheet(nodes) {
  /** @type {Row[]} */
  const rows = [];
  /** @param {string} text */
  const addComment = (text) => text && rows.push({ kind: "comment", text });
  const root = /** @type {TreeNode} */ (nodes.get(0));
  addComment(root.comment);

  // A stack stands in for recursion, since variations can nest a thousand deep.
  const waiting = [{ ids: root.children, depth: 0, begins: false }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { depth, begins } = next;
    const [id, ...rivals] = next.ids;
    if (id === undefined) continue;
    const node = /** @type {MoveNode} */ (nodes.get(id));
    if (depth === 0) addComment(node.commentBefore);
    const last = rows.at(-1);
    if (depth === 0) {
      if (last?.kind === "moves" && node.move.side === "black") last.nodes.push(node);
      else rows.push({ kind: "moves", nodes: [node] });
      addComment(node.comment);
    } else if (!begins && last?.kind === "variation" && last.depth === depth) last.nodes.push(node);
    else rows.push({ kind: "variation", depth, begins, nodes: [node] });

    waiting.push({ ids: node.children, depth, begins: false });
    for (const rival of rivals.reverse()) {
      waiting.push({ ids: [rival], depth: depth + 1, begins: true });
    }
  }
  return rows;
}
