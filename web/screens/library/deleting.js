// The questions and notices around deleting. Each says "done" only once storage has done it.

/** @import { Context } from "../../services/context.js" */
/** @import { GameList } from "./game-list.js" */
import {
  DAYS_IN_BIN,
  deleteForGood,
  eraseFromBin,
  moveToBin,
  putBack,
} from "../../services/library/bin.js";
import { orFailure } from "../../services/storage/failure.js";
import { t } from "./words.js";

/**
 * @typedef {object} Games
 * @property {string[]} ids
 * @property {string} [title] For just one.
 */

/**
 * @param {"Deleted" | "PutBack" | "EraseQuestion" | "Erased"} message
 * @param {Games} games
 */
const say = (message, { ids, title }) =>
  title === undefined
    ? t(`games${message}`, { count: ids.length, days: DAYS_IN_BIN })
    : t(`game${message}`, { title, days: DAYS_IN_BIN });

export class Deleting {
  #context;
  #list;

  /**
   * @param {Context} context
   * @param {GameList} list
   */
  constructor(context, list) {
    this.#context = context;
    this.#list = list;
  }

  /**
   * @param {Games} games
   * @returns {Promise<boolean>} Whether they have gone.
   */
  async remove(games) {
    const { library, ui } = this.#context;
    const failure = await orFailure(moveToBin(library, games.ids));
    if (failure?.trouble === "full") return this.#erase(games, "games");
    if (failure) throw failure;
    await this.#list.read();
    ui.inform(say("Deleted", games), { label: t("undo"), act: () => this.putBack(games) });
    return true;
  }

  /** @param {Games} games */
  async putBack(games) {
    const { library, ui } = this.#context;
    await putBack(library, games.ids);
    await this.#list.read();
    ui.inform(say("PutBack", games));
    return true;
  }

  /** @param {Games} games In the bin. */
  erase(games) {
    return this.#erase(games, "bin");
  }

  /**
   * @param {Games} games
   * @param {"games" | "bin"} place The question goes if another tab takes them all from there.
   */
  async #erase(games, place) {
    const { library, ui } = this.#context;
    const ids = new Set(games.ids);
    const answer = await ui.ask(() => {
      if (!this.#list[place].some(({ id }) => ids.has(id))) return null;
      const text = t(place === "bin" ? "cannotBeUndone" : "noRoomInBin");
      return { title: say("EraseQuestion", games), text, answers: { erase: t("deleteForGood") } };
    });
    if (!answer) return false;
    await (place === "bin" ? eraseFromBin : deleteForGood)(library, games.ids);
    await this.#list.read();
    ui.inform(say("Erased", games));
    return true;
  }
}
