// A position as a controller hands it to the board.

import { OTHER_SIDE } from "../base/sides.js";
/** @import { BoardState, Piece, PlayedMove, Shape, Side, Tree, TreeNode, TreePosition } from "../../api/malpan.js" */
/** @import { Sound, Ui } from "../context.js" */
import { t } from "../i18n/catalogue.js";

/** @typedef {"first" | "previous" | "next" | "last" | "above" | "below"} Step Through the moves. */

/**
 * Everything that the board knows of chess. All of it comes from the engine.
 *
 * @typedef {object} BoardView
 * @property {string} fen
 * @property {Partial<Record<string, Piece>>} pieces
 * @property {Side} bottom The side that is nearest the player.
 * @property {Side} turn Whose pieces the player holds.
 * @property {boolean} active Whether pieces can be picked up.
 * @property {Partial<Record<string, string[]>>} destinations
 * @property {string[]} [legalMoves] They tell the board when to ask what a pawn becomes.
 * @property {{ from: string, to: string, description?: string } | null} [lastMove]
 * @property {string[]} [attackedKings]
 * @property {boolean} [premoving] Whether the other side has yet to move.
 * @property {{ from: string, to: string } | null} [premove]
 * @property {{ from: string, to: string } | null} [promoting] A move made earlier, whose piece is to be asked for now.
 * @property {{ from: string, to: string | null } | null} [hint]
 * @property {{ from: string, to: string } | null} [suggestion] The engine's arrow.
 * @property {{ square: string, sign: string, judgement: string, label: string } | null} [badge]
 * @property {string[]} [stars] To be collected. The lessons draw them.
 * @property {"arrange" | "place" | "draw"} [mode] What choosing a square does in place of a move.
 * @property {Shape[]} [shapes]
 * @property {Shape["colour"]} [pen] Set where shapes can be drawn.
 * @property {boolean} [upsideDown] Whether the pieces face the far player.
 * @property {boolean} [isStill] Whether it is only a picture, which takes no focus and so no keys.
 * @property {string} [help] What a screen reader is told of the keys, in place of the page's.
 * @property {string} [description] Whose turn it is, or the result. This and the rest are only spoken.
 * @property {string} [rules]
 * @property {Record<Side, number>} [score]
 * @property {Record<Side, number | null> | null} [times]
 */

/**
 * @param {TreePosition} position
 * @param {{ bottom: Side, active: boolean }} options
 * @returns {BoardView}
 */
export function viewOfPosition(position, { bottom, active }) {
  return { ...position, destinations: active ? position.destinations : {}, bottom, active };
}

/**
 * Tells a screen reader that the board has been flipped.
 *
 * @param {Pick<Ui, "announce">} ui
 * @param {Side} bottom
 * @returns {Side} The side that is now at the bottom.
 */
export function flipFrom(ui, bottom) {
  const side = OTHER_SIDE[bottom];
  ui.announce(t("seenFrom", { side }));
  return side;
}

/** @param {BoardState} position What a screen reader is told on arriving there. */
export const describeArrival = ({ lastMove, description }) =>
  [lastMove?.description, description].filter(Boolean).join(" ");

/**
 * @param {BoardState} position After a move.
 * @returns {Sound}
 */
export function soundOfMove({ check, lastMove }) {
  if (check) return "check";
  return lastMove?.captured ? "capture" : "move";
}

/** @param {Tree} tree */
export const nodesOf = (tree) => new Map(tree.nodes().map((node) => [node.id, node]));

/** @param {Tree} tree */
export function mainNodesOf(tree) {
  const nodes = nodesOf(tree);
  return tree
    .mainLine()
    .map((id) => /** @type {TreeNode & { move: PlayedMove }} */ (nodes.get(id)));
}

/**
 * Where a step leads in a line without variations. It may be past either end.
 *
 * @param {Step} step
 * @param {number} ply
 */
export const plyAfter = (step, ply) =>
  ({ first: 0, above: 0, previous: ply - 1, next: ply + 1, last: Infinity, below: Infinity })[step];
