/** @import { Side } from "../../api/malpan.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Summary } from "../storage/record.js" */
import { orFailure, StorageError } from "../storage/failure.js";

/** To call a game won or lost, a name must be in this many of the imported games, and this share. */
const SURE = { games: 5, share: 1 / 3 };

/**
 * An imported game does not say who the player was. Their name is in more of the library's games
 * than their opponent's.
 */
export class OwnSides {
  /** @type {Map<string, number>} */
  #games = new Map();
  #imported = 0;

  /** @param {Summary[]} games */
  constructor(games) {
    for (const { kind, white, black } of games) {
      if (kind === "import") this.#imported++;
      for (const name of [white, black]) {
        if (name) this.#games.set(name, this.#gamesOf(name) + 1);
      }
    }
  }

  /**
   * Enough to turn a board by.
   *
   * @param {Summary} game
   * @returns {Side}
   */
  likely({ side, white, black }) {
    return side ?? (this.#gamesOf(black) > Math.max(this.#gamesOf(white), 1) ? "black" : "white");
  }

  /**
   * @param {Summary} game
   * @returns {Side | null} Null for what may be other people's game.
   */
  sure(game) {
    if (game.kind !== "import") return game.side;
    const side = this.likely(game);
    const [white, black] = [this.#gamesOf(game.white), this.#gamesOf(game.black)];
    const enough = Math.max(SURE.games, this.#imported * SURE.share);
    return white !== black && { white, black }[side] >= enough ? side : null;
  }

  /** @param {string} name */
  #gamesOf(name) {
    return this.#games.get(name) ?? 0;
  }
}

/**
 * @param {Library} library
 * @param {Summary} game
 * @returns {Promise<Side>}
 */
export async function likelySide(library, game) {
  const games = game.side || !game.black ? [] : await orFailure(library.list());
  return new OwnSides(games instanceof StorageError ? [] : games).likely(game);
}
