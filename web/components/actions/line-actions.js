/** @import { Tree } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Changes, Position } from "./position-actions.js" */
import { addressOf } from "../../services/base/address.js";
import { composeAddress } from "../../services/sets/compose-address.js";
import { share } from "../share/share.js";
import { positionActions } from "./position-actions.js";

/** @typedef {Pick<Position, "rules"> & { fen?: string, moves: string[] }} Moves From the usual start, if it has no FEN. */

/**
 * The actions of a position in a line that is no stored game. Its moves go with it.
 *
 * @param {Context} context
 * @param {Position & { line: Moves, ply: number }} position
 * @param {Changes} changes With what Flip does.
 */
export function lineActions(context, position, changes) {
  const { line, ply, bottom } = position;
  /** @param {(tree: Tree, id: number) => unknown} use */
  const withTree = (use) => ({
    act() {
      const tree = context.malpan.createTree(line);
      use(tree, [0, ...tree.mainLine()][ply]);
      tree.dispose();
    },
  });
  return positionActions(context, position, {
    analyse: withTree((tree) => {
      const link = { kind: /** @type {const} */ ("game"), content: { pgn: tree.pgn(), bottom } };
      context.go(addressOf("analysis", { ply }), { cargo: { link } });
    }),
    addToSet: withTree((tree, id) => context.go(composeAddress(tree, id))),
    share: withTree((tree, id) => share(context, { tree, id, bottom })),
    ...changes,
  });
}
