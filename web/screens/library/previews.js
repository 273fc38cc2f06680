/** @import { Malpan, Review, Side, TreePosition } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Line } from "../../services/games/line.js" */
/** @import { Entry, GameRecord } from "../../services/storage/record.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { mainMovesOf } from "../../services/games/line.js";
import { addressOfRecord } from "../../services/games/record-address.js";
import { orFailure } from "../../services/storage/failure.js";
import { isRecord } from "../../services/storage/record.js";

/**
 * @typedef {object} Preview What a row shows that the list's entry lacks.
 * @property {string} address
 * @property {Pick<TreePosition, "pieces" | "lastMove">} end
 * @property {Record<Side, string>} ratings Empty where there is none.
 * @property {Line & { saved: string[] }} [review] Until the coach has read it.
 * @property {Review["accuracy"]} [accuracy]
 */

/** So few are read at a time that typing goes on between them. */
const AT_ONCE = 10;
/** How many are kept beside those on show. */
const SPARE = 500;

/** @param {string} [tag] Sites write "?", "-" or "0" for none. */
const ratingOf = (tag = "") => (/^[1-9]\d{0,3}$/.test(tag) ? tag : "");

/**
 * @param {Malpan} malpan
 * @param {GameRecord} record
 * @returns {Preview | null} Null if the engine refuses it.
 */
function previewOf(malpan, record) {
  let preview = null;
  catchEngineError(() => {
    const tree = malpan.createTree({ pgn: record.pgn });
    const { rules, fen, end } = tree.summary();
    const { WhiteElo, BlackElo } = tree.tags();
    const { pieces, lastMove } = tree.position(end);
    const saved = record.review;
    preview = {
      address: addressOfRecord(record),
      end: { pieces, lastMove },
      ratings: { white: ratingOf(WhiteElo), black: ratingOf(BlackElo) },
      review: saved && { rules, fen, moves: mainMovesOf(tree).map(({ uci }) => uci), saved },
    };
    tree.dispose();
  });
  return preview;
}

/** Reads the records of the rows on show, after they have been drawn. */
export class Previews {
  #context;
  /** @type {Map<string, Preview | null>} */
  #known = new Map();
  /** Changed since they were read. They stay on show until they have been read again. */
  #stale = new Set();
  /** @type {string[]} */
  #wanted = [];
  #isReading = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    context.library.listen(({ ids = [] }) => {
      for (const id of ids)
        if (this.#known.has(id) || this.#wanted.includes(id)) this.#stale.add(id);
      if (this.#stale.size > 0) this.#read();
    });
  }

  /** @param {Entry} entry */
  of({ id }) {
    return this.#known.get(id) ?? null;
  }

  /** @param {Entry[]} entries */
  want(entries) {
    this.#wanted = entries.map(({ id }) => id);
    if (this.#known.size > entries.length + SPARE) {
      const wanted = new Set(this.#wanted);
      this.#known = new Map([...this.#known].filter(([id]) => wanted.has(id)));
    }
    this.#read();
  }

  #painted() {
    return new Promise((resolve) => this.#context.tab.afterPaint(() => resolve(null)));
  }

  async #read() {
    if (this.#isReading || this.#wanted.length === 0) return;
    this.#isReading = true;
    await orFailure(this.#readRecords()).finally(() => {
      this.#isReading = false;
    });
    await this.#readReviews();
  }

  async #readRecords() {
    const { library, malpan, redraw } = this.#context;
    for (;;) {
      await this.#painted();
      const unread = this.#wanted.filter((id) => !this.#known.has(id) || this.#stale.has(id));
      const ids = unread.slice(0, AT_ONCE);
      if (ids.length === 0) return;
      for (const id of ids) this.#stale.delete(id);
      for (const [place, value] of (await library.getMany(ids)).entries()) {
        this.#known.set(ids[place], isRecord(value) ? previewOf(malpan, value) : null);
      }
      redraw();
    }
  }

  /** A row stands without its accuracy, so a coach that cannot be fetched goes unmentioned. */
  async #readReviews() {
    const previews = this.#wanted.flatMap((id) => this.#known.get(id) ?? []);
    if (!previews.some(({ review }) => review)) return;
    const coach = await this.#context.coach.load().catch(() => null);
    if (!coach) return;
    for (const preview of previews) {
      const { review } = preview;
      if (!review) continue;
      preview.review = undefined;
      // A review of other moves, from before an edit, is passed over.
      catchEngineError(() => {
        preview.accuracy = coach.review(review).accuracy;
      });
      this.#context.redraw();
      await this.#painted();
    }
  }
}
