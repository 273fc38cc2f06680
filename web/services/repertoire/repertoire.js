/** @import { Side } from "../../api/malpan.js" */
/** @import { RepertoireGraph } from "../../api/repertoire.js" */
/** @import { PreparedMove, StoredPosition } from "../storage/repertoire.js" */
import { isOwn, readPositionId } from "../storage/repertoire.js";

/**
 * @typedef {[string, (moves: PreparedMove[]) => PreparedMove[]]} Edit A position, and what becomes
 *   of its moves. It is made again on what is stored, which another tab may have changed.
 */

/** @param {PreparedMove[]} moves */
const ucisOf = (moves) => moves.map(({ move }) => move);

/** One side's repertoire in memory. An edit shows at once, and is stored behind it. */
export class Repertoire {
  side;
  graph;
  /** It goes up when moves come, go or change places, and not for notes or training. */
  revision = 0;
  #save;
  /** @type {Map<string, PreparedMove[]>} */
  #moves = new Map();
  /** @type {string[] | null} */
  #reached = null;
  /** @type {Edit[][]} */
  #undos = [];

  /**
   * @param {Side} side
   * @param {RepertoireGraph} graph
   * @param {(edits: Edit[], isWork: boolean) => void} save
   */
  constructor(side, graph, save) {
    this.side = side;
    this.graph = graph;
    this.#save = save;
  }

  /** Those that have a move, the nearest first. */
  get positions() {
    this.#reached ??= this.graph.positions();
    return this.#reached;
  }

  /** Those in which the player is to move. Each is a card. */
  get ownPositions() {
    return this.positions.filter((epd) => isOwn(this.side, epd));
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  /** @param {string} epd */
  movesAt(epd) {
    return this.#moves.get(epd) ?? [];
  }

  /** @type {(epd: string, move: string) => PreparedMove | undefined} */
  find = (epd, move) => this.movesAt(epd).find((each) => each.move === move);

  /**
   * @param {StoredPosition[]} stored Of both sides.
   * @param {string[] | null} ids The positions that were read. Null for all.
   */
  replace(stored, ids) {
    const read = ids?.map(readPositionId).filter(({ side }) => side === this.side);
    const epds = read?.map(({ epd }) => epd) ?? [...this.#moves.keys()];
    /** @type {Map<string, PreparedMove[]>} */
    const moves = new Map(epds.map((epd) => [epd, []]));
    for (const position of stored) {
      const { side, epd } = readPositionId(position.id);
      if (side === this.side) moves.set(epd, position.moves);
    }
    this.#apply([...moves].map(([epd, next]) => [epd, () => next]));
  }

  /**
   * Changes the moves, and deletes the positions that nothing leads to any longer. It can be undone.
   *
   * @param {Edit[]} edits
   * @returns {{ changes: number }} How many positions it has changed.
   */
  edit(edits) {
    // A position that was out of reach before is kept: the way to it may only be damaged.
    const atStake = new Set([...this.positions, ...edits.map(([epd]) => epd)]);
    const before = this.#apply(edits);
    for (const epd of this.positions) atStake.delete(epd);
    /** @type {Edit[]} */
    const pruning = [...atStake].map((epd) => [epd, () => []]);
    for (const [epd, moves] of this.#apply(pruning)) if (!before.has(epd)) before.set(epd, moves);

    const isSame = (/** @type {string} */ epd) =>
      JSON.stringify(before.get(epd)) === JSON.stringify(this.movesAt(epd));
    const changed = new Set([...before.keys()].filter((epd) => !isSame(epd)));
    if (changed.size > 0) {
      this.#undos.push([...changed].map((epd) => [epd, () => before.get(epd) ?? []]));
    }
    this.#save(
      [...edits, ...pruning].filter(([epd]) => changed.has(epd)),
      true,
    );
    return { changes: changed.size };
  }

  /**
   * How many positions an edit would leave, without making it.
   *
   * @param {Edit[]} edits
   */
  sizeAfter(edits) {
    const before = this.#apply(edits);
    const { length } = this.positions;
    this.#apply([...before].map(([epd, moves]) => [epd, () => moves]));
    return length;
  }

  /**
   * Changes what is noted of some moves. It cannot be undone.
   *
   * @param {Edit[]} edits
   * @param {{ isWork: boolean }} options Whether it is the player's own, which a backup should have.
   */
  note(edits, { isWork }) {
    this.#apply(edits);
    this.#save(edits, isWork);
  }

  undo() {
    this.note(this.#undos.pop() ?? [], { isWork: true });
  }

  /**
   * @param {Edit[]} edits
   * @returns {Map<string, PreparedMove[]>} What each position had.
   */
  #apply(edits) {
    /** @type {Map<string, PreparedMove[]>} */
    const before = new Map();
    for (const [epd, change] of edits) {
      if (!before.has(epd)) before.set(epd, this.movesAt(epd));
      const moves = change(this.movesAt(epd));
      if (moves.length > 0) this.#moves.set(epd, moves);
      else this.#moves.delete(epd);
    }
    /** @type {[string, string[]][]} */
    const rearranged = [];
    for (const [epd, moves] of before) {
      const now = ucisOf(this.movesAt(epd));
      if (`${now}` !== `${ucisOf(moves)}`) rearranged.push([epd, now]);
    }
    if (rearranged.length > 0) {
      this.graph.set(rearranged);
      this.#reached = null;
      this.revision++;
    }
    return before;
  }
}
