/** @import { PlayedMove, Snapshot, TreePosition } from "../../api/malpan.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { GameSession } from "./game-session.js" */
import { plyAfter } from "../../services/games/position.js";
import { openingOf } from "../../services/openings/names.js";

/** @typedef {{ id: number, move: PlayedMove, nags: number[], evaluation: null }} Listed `id` is its ply. */

/** @type {(move: PlayedMove, place: number) => Listed} */
const listed = (move, place) => ({ id: place + 1, move, nags: [], evaluation: null });

/** The game's moves, in which the player looks back while the game goes on. */
export class Lookback {
  /** @type {Listed[]} A new array at each change. */
  moves = [];
  /** @type {TreePosition | null} The earlier position on show. Null keeps up with the game. */
  past = null;
  /** Of the position on show, as `nameOpening` last found it. */
  opening = "";
  ply = 0;
  #session;

  /** @param {GameSession} session */
  constructor(session) {
    this.#session = session;
  }

  /** The position on show, as a node of the session's tree. */
  get node() {
    return this.#session.tree.mainLine()[this.ply - 1] ?? 0;
  }

  /** @param {number} [ply] Where to look. By default, where the player was looking. */
  reread(ply = this.past ? this.ply : Infinity) {
    this.moves = this.#session.game.history().map(listed);
    this.#goTo(ply);
    this.nameOpening();
  }

  /**
   * Keeps up with one command at a cost that does not grow with the game.
   *
   * @param {Snapshot} after
   * @param {boolean} staysBehind
   */
  follow({ plies, lastMove }, staysBehind) {
    const added = lastMove && plies > this.moves.length ? [listed(lastMove, plies - 1)] : [];
    this.moves = [...this.moves.slice(0, plies), ...added];
    if (plies === 0) this.opening = "";
    if (!staysBehind || !this.past) this.#goTo(Infinity);
  }

  /**
   * @param {Step | number} where
   * @returns {boolean} Whether another position is on show.
   */
  browse(where) {
    const { ply } = this;
    this.#goTo(typeof where === "number" ? where : plyAfter(where, ply));
    if (this.ply !== ply) this.nameOpening();
    return this.ply !== ply;
  }

  nameOpening() {
    this.opening = openingOf(this.#session.tree, this.node);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.ply = Math.max(0, Math.min(ply, this.moves.length));
    this.past = this.ply < this.moves.length ? this.#session.tree.position(this.node) : null;
  }
}
