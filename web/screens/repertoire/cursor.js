/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
import { mainMovesOf } from "../../services/games/line.js";
import { openingOf } from "../../services/openings/names.js";

/** The line on the board, which may go beyond the repertoire. */
export class Cursor {
  /** @type {string[]} It keeps the moves that have been stepped back over. */
  line = [];
  ply = 0;

  get moves() {
    return this.line.slice(0, this.ply);
  }

  /** @param {string[]} moves They must be legal. */
  goTo(moves) {
    if (moves.some((move, ply) => this.line[ply] !== move)) this.line = [...moves];
    this.ply = moves.length;
  }

  /** @param {string[]} moves The same, and what came after them is forgotten. */
  endAt(moves) {
    [this.line, this.ply] = [moves, moves.length];
  }

  /**
   * Where a step leads. Forward, it goes by the repertoire's first moves once the line has ended.
   *
   * @param {Step} step
   * @param {Repertoire} repertoire
   */
  movesAfter(step, repertoire) {
    const { moves, line, ply } = this;
    const positions = repertoire.graph.positionsAlong(moves);
    if (step === "first") return [];
    if (step === "previous") return moves.slice(0, -1);
    if (step === "last") return endOf(line, repertoire);
    if (step === "next") {
      const next = line[ply] ?? repertoire.movesAt(positions[ply])[0]?.move;
      return next ? [...moves, next] : moves;
    }
    const others = ply > 0 ? repertoire.movesAt(positions[ply - 1]) : [];
    const place = others.findIndex(({ move }) => move === line[ply - 1]);
    const other = others[place + (step === "below" ? 1 : -1)];
    return other ? [...moves.slice(0, -1), other.move] : moves;
  }
}

/** @type {(line: string[], repertoire: Repertoire) => string[]} */
function endOf(line, repertoire) {
  for (const moves = [...line]; ; ) {
    const positions = repertoire.graph.positionsAlong(moves);
    const last = positions[moves.length];
    const [next] = repertoire.movesAt(last);
    if (!next || positions.indexOf(last) < moves.length) return moves;
    moves.push(next.move);
  }
}

/**
 * @param {Malpan} malpan
 * @param {string[]} moves From the usual start. An illegal one throws.
 */
export function playedOf(malpan, moves) {
  const tree = malpan.createTree({ moves });
  const played = mainMovesOf(tree);
  tree.dispose();
  return played;
}

/**
 * What the view needs of the engine, which is not asked at every redraw.
 *
 * @param {Malpan} malpan
 * @param {Repertoire} repertoire
 * @param {{ moves: string[], rating: number }} place
 */
export function factsOf(malpan, repertoire, { moves, rating }) {
  const tree = malpan.createTree({ moves });
  const { end } = tree.summary();
  const [position, played, opening] = [tree.position(end), mainMovesOf(tree), openingOf(tree, end)];
  tree.dispose();
  const positions = repertoire.graph.positionsAlong(moves);
  return {
    moves,
    position,
    played,
    opening,
    positions,
    epd: positions[moves.length],
    isOwnTurn: position.turn === repertoire.side,
    /** Of each move, whether the repertoire has it. */
    isSaved: moves.map((move, ply) => Boolean(repertoire.find(positions[ply], move))),
    choices: repertoire.graph.movesAfter(moves, rating),
  };
}
