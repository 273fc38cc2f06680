/** @import { Malpan, Side, Tree } from "../../api/malpan.js" */
/** @import { Edit, Repertoire } from "./repertoire.js" */
import { readGames } from "../games/pgn-file.js";
import { isOwn } from "../storage/repertoire.js";
import { adding, MOST_POSITIONS } from "./edits.js";

/** The moves of some PGN files, as edits that have yet to be made. */
export class PgnImport {
  /** @type {Edit[]} */
  edits = [];
  /** @type {string[]} What the reader has refused, or has warned of. */
  faults = [];
  /** Games that are not standard chess. */
  otherRules = 0;
  nullMoves = 0;
  /** @type {string[]} The position that each game starts from. */
  starts = [];
  #malpan;
  #graph;
  /** @type {Map<string, Set<string>>} */
  #moves = new Map();

  /**
   * @param {Malpan} malpan
   * @param {Repertoire} repertoire
   */
  constructor(malpan, { graph }) {
    this.#malpan = malpan;
    this.#graph = graph;
  }

  get isTooLarge() {
    return this.#moves.size > MOST_POSITIONS;
  }

  /** @param {Side} side In how many positions that side has more than one move. */
  branchesOf(side) {
    return [...this.#moves].filter(([epd, moves]) => moves.size > 1 && isOwn(side, epd)).length;
  }

  /** @param {Repertoire} repertoire How many positions it would have at most. */
  sizeWith({ positions }) {
    return new Set([...positions, ...this.#moves.keys()]).size;
  }

  /**
   * Of a game with an error, it takes the moves before that. It stops once it is too large.
   *
   * @param {File} file Pasted text has no name.
   */
  async read(file) {
    await readGames(this.#malpan, file, {
      wants: () => !this.isTooLarge,
      take: (tree) => this.#take(tree),
      note: (fault) => this.faults.push(file.name ? `${file.name}: ${fault}` : fault),
    });
  }

  /** @param {Tree} tree */
  #take(tree) {
    const { rules, plies } = tree.summary();
    if (plies === 0) return;
    if (rules !== "standard") return void this.otherRules++;
    const { moves, skip } = this.#graph.read(tree.pgn());
    this.nullMoves += skip;
    if (moves.length > 0) this.starts.push(moves[0].from);
    // A position has no notes of its own, so what is said of the start stands before the first move.
    const { comment: preface } = tree.node(0);
    for (const [place, { from, move, comment, commentBefore, nags, shapes }] of moves.entries()) {
      const before = [place === 0 && preface, commentBefore].filter(Boolean).join("\n\n");
      const known = this.#moves.get(from) ?? new Set();
      const hasNotes = [comment, before, nags, shapes].some(({ length }) => length > 0);
      if (hasNotes || !known.has(move))
        this.edits.push(adding(from, move, { comment, commentBefore: before, nags, shapes }));
      this.#moves.set(from, known.add(move));
    }
  }
}
