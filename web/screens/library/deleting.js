// The questions and notices around deleting. Each says "done" only once storage has done it.

/** @import { Library } from "../../services/storage/library.js" */
import { t } from "../../services/i18n/catalogue.js";
import { inform, showNotice } from "../../ui/notice.js";
import { ask } from "../../ui/question.js";
import { orFailure } from "../../services/storage/failure.js";
import { DAYS_IN_BIN, deleteForGood, eraseFromBin, moveToBin, putBack } from "../../services/library/bin.js";

/**
 * @typedef {object} Games
 * @property {string[]} ids
 * @property {string} [title] For just one.
 */

/** @param {Games} games */
const nameOf = ({ ids, title }) =>
  title ?? t(ids.length === 1 ? "oneGame" : "soManyGames", { count: ids.length });

export class Deleting {
  #library;
  #onChanged;

  /**
   * @param {Library} library
   * @param {() => Promise<unknown>} onChanged
   */
  constructor(library, onChanged) {
    this.#library = library;
    this.#onChanged = onChanged;
  }

  /**
   * @param {Games} games
   * @returns {Promise<boolean>} Whether they have gone.
   */
  async remove(games) {
    const failure = await orFailure(moveToBin(this.#library, games.ids));
    if (failure?.trouble === "full") return this.#erase(games, t("noRoomInBin"), deleteForGood);
    if (failure) throw failure;
    await this.#onChanged();
    const undo = { label: t("undoDelete"), act: () => this.putBack(games) };
    inform(t("gameDeleted", { title: nameOf(games), days: DAYS_IN_BIN }), undo);
    return true;
  }

  /** @param {Games} games */
  async putBack(games) {
    showNotice([]);
    await putBack(this.#library, games.ids);
    await this.#onChanged();
    inform(t("gamePutBack", { title: nameOf(games) }));
  }

  /** @param {Games} games In the bin. */
  erase(games) {
    return this.#erase(games, t("cannotBeUndone"), eraseFromBin);
  }

  /**
   * @param {Games} games
   * @param {string} detail
   * @param {typeof deleteForGood} erase
   */
  async #erase(games, detail, erase) {
    const title = nameOf(games);
    const answers = { erase: t("deleteForGood") };
    if (!(await ask(t("eraseThis", { title }), detail, answers, t("cancel")))) return false;
    await erase(this.#library, games.ids);
    await this.#onChanged();
    inform(t("gameErased", { title }));
    return true;
  }
}
