/** @import { Rules } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */

/** What has been played in the position on show. */
export class ExplorerController {
  context;
  /** @type {{ rules: Rules, fen: string } | null} */
  position = null;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {{ rules: Rules, fen: string } | null} position Null while it is not on show. */
  follow(position) {
    this.position = position;
  }
}
