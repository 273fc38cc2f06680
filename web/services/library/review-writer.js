/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Language } from "../i18n/catalogue.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { catchEngineError } from "../base/engine-error.js";
import { annotatedPgn } from "../review/annotated-pgn.js";

/** Writes stored reviews into their games, for one export or import. It asks for the coach once. */
export class ReviewWriter {
  /**
   * The games whose review was left out, because the coach could not be fetched.
   *
   * @type {Set<string>}
   */
  missed = new Set();
  #context;
  /** @type {Map<Language | undefined, Coach | null>} */
  #coaches = new Map();

  /** @param {Pick<Context, "malpan" | "coach">} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * A review of other moves, from before an edit, is passed over.
   *
   * @param {GameRecord} record
   * @param {Language} [language] The page's if left out.
   */
  async pgnOf({ id, pgn, review }, language) {
    if (!review) return pgn;
    if (!this.#coaches.has(language)) {
      this.#coaches.set(language, await this.#context.coach.load(language).catch(() => null));
    }
    const coach = this.#coaches.get(language);
    if (!coach) {
      this.missed.add(id);
      return pgn;
    }
    let text = pgn;
    catchEngineError(() => {
      text = annotatedPgn(this.#context.malpan, coach, pgn, review) ?? pgn;
    });
    return text;
  }
}
