// Which games against the computer count in the player's record.

/** @import { Game, SavedGame } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Opponent } from "../../services/games/opponent.js" */
import { wordFor } from "../../services/games/opponent.js";
import { computerStalled } from "../../services/games/stall.js";
import { orFailure } from "../../services/storage/failure.js";

export const FORTUNES = /** @type {const} */ (["won", "drawn", "lost"]);

/** @typedef {(typeof FORTUNES)[number]} Fortune */

/**
 * How a game went for the player, as it was played and whatever has been written on it since. Null
 * if it says nothing of their strength.
 *
 * @param {Game} game One that may be overwritten.
 * @param {SavedGame} state
 * @returns {Fortune | null}
 */
export function earnedFortune(game, state) {
  try {
    game.restore(state);
  } catch (error) {
    if (Object(error).code === "invalid-saved-game") return null;
    throw error;
  }
  const saved = game.save();
  const { rules, fen, number, outcome, computer } = saved;
  if (!outcome || !computer || outcome.reason === "ended" || computerStalled(saved)) return null;
  const usual = rules !== "chess960" || number !== null;
  if (!usual || game.start({ rules, number: number ?? undefined }).fen !== fen) return null;
  if (outcome.winner === null) return "drawn";
  return outcome.winner === computer.side ? "lost" : "won";
}

/**
 * Each game once, though two tabs that wrote on it at once have left two records of it.
 *
 * @param {Game} game One that may be overwritten.
 * @param {any[]} records
 */
export function resultsOf(game, records) {
  const states = new Map(records.map((record) => [JSON.stringify(record?.state), record?.state]));
  return [...states.values()].map((state) => ({
    computer: state?.computer,
    fortune: earnedFortune(game, state),
  }));
}

/**
 * The player's record against each opponent that they have met: the levels, and then by rating.
 *
 * @param {Pick<Context, "malpan" | "library">} context
 */
async function figuresOf({ malpan, library }) {
  const entries = await library.list();
  const finished = entries.filter(({ level, playing }) => level !== null && !playing);
  const records = await library.getMany(finished.map(({ id }) => id));
  const game = malpan.createGame();
  const results = resultsOf(game, records);
  game.dispose();
  /** @type {Map<string, { opponent: Opponent, counts: number[] }>} */
  const rows = new Map();
  for (const { computer, fortune } of results) {
    if (!fortune) continue;
    const { side, ...opponent } = computer;
    const row = rows.get(wordFor(opponent)) ?? { opponent, counts: FORTUNES.map(() => 0) };
    row.counts[FORTUNES.indexOf(fortune)]++;
    rows.set(wordFor(opponent), row);
  }
  const strengthOf = (/** @type {Opponent} */ { rating, level }) => Number(rating ?? level);
  return {
    rows: [...rows.values()].sort((a, b) => strengthOf(a.opponent) - strengthOf(b.opponent)),
    leftOut: results.filter(({ fortune }) => !fortune).length,
  };
}

/** The record, which follows the games for as long as it is open. */
export class Tally {
  /** @type {Awaited<ReturnType<typeof figuresOf>> | null} */
  figures = null;
  #context;
  /** @type {(() => void) | null} */
  #stopListening = null;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @returns {Promise<boolean>} False if it was open already, or has been closed meanwhile. */
  async open() {
    if (this.#stopListening) return false;
    const { library } = this.#context;
    this.#stopListening = library.listen(({ listed }) => listed && orFailure(this.#count()));
    await this.#count().finally(() => this.figures ?? this.close());
    return this.figures !== null;
  }

  close() {
    this.#stopListening?.();
    [this.#stopListening, this.figures] = [null, null];
  }

  async #count() {
    const figures = await figuresOf(this.#context);
    if (this.#stopListening) this.figures = figures;
    this.#context.redraw();
  }
}
