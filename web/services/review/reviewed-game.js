/** @import { Malpan, Review, ReviewOptions, Side } from "../../api/malpan.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Exercise } from "../storage/cards.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { catchEngineError } from "../base/engine-error.js";
import { SIDES } from "../base/sides.js";
import { JUDGEMENT_GLYPHS, signOf } from "../games/glyphs.js";
import { mainMovesOf, numbered } from "../games/line.js";
import { ownSideOf } from "../library/own-side.js";
import { entryOf } from "../storage/record.js";
import { titleOf } from "../storage/titles.js";
import { isGreat } from "./verdict.js";

/** "!" */
const GOOD_MOVE = 1;

/** A game's main line, without the notes that might give answers away, and its review. */
export class ReviewedGame {
  record;
  line;
  moves;
  #tags;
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
    this.#tags = whole.tags();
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
   * @param {Review} [review] The same in words, if another copy of the game has them already.
   */
  take(coach, saved, review = coach.review({ ...this.line, saved })) {
    const replaces = this.review !== null;
    this.review = review;
    [this.#coach, this.saved] = [coach, saved];
    for (const [place, move] of this.review.moves.entries()) {
      const { judgement } = move;
      const nags = judgement ? [JUDGEMENT_GLYPHS[judgement]] : isGreat(move) ? [GOOD_MOVE] : [];
      // The marks of a review that this one replaces must go.
      if (nags.length > 0 || replaces) this.tree.annotate(this.ids[place + 1], { nags });
    }
  }

  /**
   * What a worker needs to review it. A player is taken to be as strong as the computer that they chose.
   *
   * @param {Coach} coach
   * @returns {ReviewOptions}
   */
  reviewOptions(coach) {
    const { side, level } = this.record.summary;
    const tags = side ? { [side === "white" ? "WhiteElo" : "BlackElo"]: `${level}` } : this.#tags;
    const { ratings } = coach.termsOf(tags);
    const isRated = this.line.rules !== "king-capture" && Object.keys(ratings).length > 0;
    return { ...this.line, ratings: isRated ? ratings : undefined };
  }

  /** @param {ReviewedGame} other */
  hasMovesOf(other) {
    return JSON.stringify(this.line) === JSON.stringify(other.line);
  }

  /** @param {GameRecord} record Whether it has just the game and the review that are here. */
  shows({ pgn, review, deleted }) {
    return !deleted && pgn === this.record.pgn && `${review}` === `${this.saved}`;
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
   * The sides that were played at this device, or under one of the player's names.
   *
   * @returns {Side[]}
   */
  get ownSides() {
    const side = ownSideOf(this.record.summary);
    if (side) return [side];
    return this.record.summary.kind === "person" ? SIDES : [];
  }

  /** Imported games are reviewed by the hundred, and only some of their mistakes become cards. */
  get hasCardsOnReview() {
    return this.ownSides.length > 0 && this.record.summary.kind !== "import";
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

/**
 * Whether a review of `record` still fits the game, whose notes may have been edited since.
 *
 * @param {Malpan} malpan
 * @param {GameRecord} now
 * @param {GameRecord} record One that the engine can read.
 */
export function hasKeptMoves(malpan, now, record) {
  let isSame = now.mark === record.mark;
  if (isSame) return true;
  catchEngineError(() => {
    const games = [now, record].map((each) => new ReviewedGame({ malpan }, each));
    isSame = games[0].hasMovesOf(games[1]);
    for (const game of games) game.dispose();
  });
  return isSame;
}
