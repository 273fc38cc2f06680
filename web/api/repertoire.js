/** @import { Engine } from "#engine" */
/** @import { Notes, Side } from "./malpan.js" */
import { unwrap } from "./errors.js";

/**
 * One side's moves by position, and what follows from them. It is the page's alone, and lasts as
 * long as the engine. A position is named by its EPD, and a line is UCI from the usual start.
 */
export class RepertoireGraph {
  #engine;
  #number;

  /**
   * @param {Engine} engine
   * @param {Side} side
   */
  constructor(engine, side) {
    this.#engine = engine;
    this.#number = unwrap(engine.repertoireCreate({ side }));
  }

  /** @param {[string, string[]][]} positions Each with the moves that replace its others. */
  set(positions) {
    const text = positions.map(([epd, moves]) => `${epd}\t${moves.join(" ")}`).join("\n");
    unwrap(this.#engine.repertoireSet(this.#with({ text })));
  }

  /** Those that have a move and can be reached, the nearest first. */
  positions() {
    return unwrap(this.#engine.repertoirePositions(this.#with({})))
      .split("\n")
      .slice(0, -1);
  }

  /** @param {string[]} positions The shortest line to each, if there is one. */
  linesTo(positions) {
    return unwrap(this.#engine.repertoireRoutes(this.#with({ positions })));
  }

  /** @param {string[]} moves The start, and the position after each. An illegal one throws. */
  positionsAlong(moves) {
    return unwrap(this.#engine.repertoireAlong({ rules: "standard", moves }));
  }

  /**
   * The prepared moves after a line, and then the other replies that players of a rating make.
   *
   * @param {string[]} moves
   * @param {number} rating
   */
  movesAfter(moves, rating) {
    return unwrap(this.#engine.repertoireAt(this.#with({ rules: "standard", moves, rating })));
  }

  /** @param {number} rating */
  coverage(rating) {
    const [byMove, gaps] = unwrap(this.#engine.repertoireCoverage(this.#with({ rating })));
    return {
      byMove: byMove.map(([covered, unknown]) => ({ covered, unknown })),
      gaps: gaps.map(([moves, share]) => ({ moves, share })),
    };
  }

  /**
   * The likeliest line to drill for a `wanted` position after `from`. It stops short of an `unseen`
   * one, and its first `skip` moves are not asked.
   *
   * @param {{ wanted: string[], unseen: string[], from: string, rating: number }} options
   */
  nextLine(options) {
    return unwrap(this.#engine.repertoireLine(this.#with(options)));
  }

  /** @param {string} pgn Where that game left it. */
  departure(pgn) {
    return unwrap(this.#engine.repertoireDeparture(this.#with({ pgn })));
  }

  /** @param {string} pgn A game's moves, each after those on its way. `skip` counts null moves. */
  read(pgn) {
    return unwrap(this.#engine.repertoireRead(this.#with({ pgn })));
  }

  /**
   * @param {string} name
   * @param {Record<string, Partial<Notes>>} notes By position and move, with a space between.
   */
  pgn(name, notes) {
    return unwrap(this.#engine.repertoireWrite(this.#with({ name, notes })));
  }

  /** @param {Record<string, unknown>} options */
  #with(options) {
    return { ...options, number: this.#number };
  }
}

/** @param {Engine} engine */
export const repertoireCalls = (engine) => ({
  /** @param {Side} side */
  createRepertoire: (side) => new RepertoireGraph(engine, side),
});
