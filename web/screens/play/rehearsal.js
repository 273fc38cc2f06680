/** @import { Context } from "../../services/context.js" */
import { PlayController } from "./controller.js";

/**
 * Plays a first move that nobody sees, hears or saves. Script and wasm are compiled as they first
 * run, which is most of what the player's own first move would take.
 *
 * @param {Context} context
 * @returns {PlayController} With that move on its board.
 */
export function rehearse({ malpan }) {
  /** @type {any} Every service but the engine: whatever is asked of it, it does nothing. */
  const idle = new Proxy(() => idle, { get: () => idle });
  const context = new Proxy(idle, { get: (_, name) => (name === "malpan" ? malpan : idle) });
  const play = new PlayController(context);
  // The rules are left as they are, since choosing them is remembered.
  play.newGame.choose({
    opponent: "computer",
    computer: "pip",
    colour: "white",
    clock: "",
  });
  play.newGame.showUsualStart();
  play.game.input.move({ from: "e2", to: "e4", move: "e2e4" });
  return play;
}
