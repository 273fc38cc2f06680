/** @import { Malpan, Side, Tree } from "../../api/malpan.js" */
import { readSide } from "../base/sides.js";
import { LinkError } from "./codec.js";

/**
 * What a link to a game or a position holds. The engine throws if that is not legal.
 *
 * @param {Malpan} malpan
 * @param {"game" | "position"} kind
 * @param {Record<string, any>} content
 * @returns {{ tree: Tree, bottom: Side }}
 */
export function readTreeLink(malpan, kind, { pgn, rules, fen, bottom }) {
  if (typeof (kind === "game" ? pgn : fen) !== "string") throw new LinkError("linkMangled");
  const tree = malpan.createTree(kind === "game" ? { pgn } : { rules, fen });
  return { tree, bottom: readSide(bottom) ?? "white" };
}
