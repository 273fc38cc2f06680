/** @import { Malpan, Review, ReviewOptions, Side } from "../../api/malpan.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Exercise } from "../storage/cards.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { catchEngineError } from "../base/engine-error.js";
import { SIDES } from "../base/sides.js";
import { JUDGEMENT_GLYPHS, signOf } from "../games/glyphs.js";
import { mainMovesOf, numbered } from "../games/line.js";
import { entryOf } from "../storage/record.js";
import { titleOf } from "../storage/titles.js";
import { isGreat } from "./verdict.js";

/** "!" */
const GOOD_MOVE = 1;
/** Below this, a game's `level` is a level and not a rating. */
const LOWEST_RATING = 100;

/**
 * A player is taken to be as strong as the computer that they chose.
 *
 * @param {Partial<Record<string, string>>} tags
 * @param {GameRecord["summary"]} summary
 * @returns {ReviewOptions["ratings"]}
 */
function ratingsOf({ WhiteElo, BlackElo }, { side, level }) {
  const given = side ? [[side, level]] : Object.entries({ white: WhiteElo, black: BlackElo });
  const known = given.filter(([, rating]) => Number(rating) >= LOWEST_RATING);
  if (known.length === 0) return undefined;
  return Object.fromEntries(known.map(([each, rating]) => [each, Number(rating)]));
}

/** A game's main line, without the notes that might give answers away, and its review. */
export class ReviewedGame {
  record;
  line;
  moves;
  ratings;
  tree;
  /** The nodes of the tree, from its start. */
  ids = [0];
  /** @type {Review | null} */
  review = null;
  /**
   * The same, as it is stored.
   *
   * @type {string[] | undefined}
   */
  saved;
  /** @type {Coach | undefined} */
  #coach;

  /**
   * Throws if the engine cannot read it.
   *
   * @param {{ malpan: Malpan, coach?: Coach }} engine A stored review is read only with the coach.
   * @param {GameRecord} record
   */
  constructor({ malpan, coach }, record) {
    this.record = record;
    const whole = malpan.createTree({ pgn: record.pgn });
    const { rules, fen } = whole.summary();
    this.moves = mainMovesOf(whole);
    this.line = { rules, fen, moves: this.moves.map(({ uci }) => uci) };
    this.ratings = rules === "king-capture" ? undefined : ratingsOf(whole.tags(), record.summary);
    whole.dispose();
    this.tree = malpan.createTree({ ...this.line, moves: [] });
    for (const [ply, move] of this.line.moves.entries()) {
      this.ids.push(this.tree.play(this.ids[ply], move));
    }
    const { review } = record;
    // A review of other moves, from before an edit, is passed over.
    if (coach && review) catchEngineError(() => this.take(coach, review));
  }

  /**
   * Throws if the review is not of these moves.
   *
   * @param {Coach} coach
   * @param {string[]} saved
   */
  take(coach, saved) {
    this.review = coach.review({ ...this.line, saved });
    [this.#coach, this.saved] = [coach, saved];
    for (const [place, move] of this.review.moves.entries()) {
      const { judgement } = move;
      if (!judgement && !isGreat(move)) continue;
      this.tree.annotate(this.ids[place + 1], {
        nags: [judgement ? JUDGEMENT_GLYPHS[judgement] : GOOD_MOVE],
      });
    }
  }

  /** @param {ReviewedGame} other */
  hasMovesOf(other) {
    return JSON.stringify(this.line) === JSON.stringify(other.line);
  }

  reword() {
    if (this.#coach && this.saved) this.take(this.#coach, this.saved);
  }

  dispose() {
    this.tree.dispose();
  }

  /** @param {number} ply White's Win% after so many moves. */
  chanceAt(ply) {
    const move = this.review?.moves[Math.max(ply - 1, 0)];
    if (!move) return null;
    const regained = this.moves[0].side === "white" ? move.loss : -move.loss;
    return move.winChance + (ply === 0 ? regained : 0);
  }

  /** @param {number} place Its move with any mark: "11…Nbd7??". */
  nameAt(place) {
    const judgement = this.review?.moves[place].judgement;
    return numbered(this.moves[place]) + (judgement ? signOf(JUDGEMENT_GLYPHS[judgement]) : "");
  }

  /**
   * The sides that were played at this device. Of an imported game, none is known.
   *
   * @returns {Side[]}
   */
  get ownSides() {
    const { side, kind } = this.record.summary;
    if (side) return [side];
    return kind === "person" ? SIDES : [];
  }

  /**
   * The places of the marked moves.
   *
   * @param {Side[]} [sides] The player's own if left out, or else both.
   */
  errors(sides = this.ownSides.length > 0 ? this.ownSides : SIDES) {
    return (this.review?.moves ?? []).flatMap(({ judgement }, place) =>
      judgement && sides.includes(this.moves[place].side) ? [place] : [],
    );
  }

  /** @param {Side[]} sides Their mistakes and blunders, which are worth a card. */
  exercisesFor(sides) {
    return this.errors(sides)
      .filter((place) => this.review?.moves[place].judgement !== "inaccuracy")
      .map((place) => this.exerciseAt(place));
  }

  /**
   * @param {number} place
   * @returns {Exercise}
   */
  exerciseAt(place) {
    const { rules, fen, lastMove } = this.tree.position(this.ids[place]);
    const { move, saved, reason } = /** @type {Review} */ (this.review).moves[place];
    return {
      rules,
      fen,
      move,
      saved,
      kind: reason?.kind ?? null,
      motif: reason?.motif ?? null,
      lastMove: lastMove && { from: lastMove.from, to: lastMove.to },
      game: titleOf(entryOf(this.record)),
      gameId: this.record.id,
    };
  }
}
