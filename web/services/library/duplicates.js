/** @import { Malpan, Tree } from "../../api/malpan.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Entry, GameRecord, Summary } from "../storage/record.js" */
import { digest } from "../base/digest.js";
import { catchEngineError } from "../base/engine-error.js";
import { addToGroup } from "../base/lists.js";
import { isRecord } from "../storage/record.js";
import { batchesOf } from "../storage/values.js";

/** @param {Summary} summary */
const headingOf = ({ white, black, date, result, rules, plies }) =>
  digest([white, black, date, result, rules, plies].join("|"));

/**
 * @param {Summary} summary
 * @param {Tree} tree
 */
function outlineOf(summary, tree) {
  const { Round = "", UTCTime } = tree.tags();
  const round = Round.replace(/^[-?\s]*$/, "");
  return digest([headingOf(summary), round, UTCTime, tree.fens(tree.summary().end)].join("|"));
}

/**
 * Finds the stored games that have the players, date, round, time, moves and result of another.
 * A record is read only if its entry in the list fits, and its moves only once.
 */
export class DuplicateFinder {
  #app;
  /** @type {Map<string, string[]>} */
  #byHeading = new Map();
  /** @type {Map<string, string[]>} */
  #byOutline = new Map();

  /**
   * @param {{ malpan: Malpan, library: Library }} app
   * @param {Entry[]} entries
   */
  constructor(app, entries) {
    this.#app = app;
    for (const entry of entries) if (!entry.damaged) this.add(entry.id, entry);
  }

  /**
   * @param {string} id
   * @param {Summary} summary
   */
  add(id, summary) {
    addToGroup(this.#byHeading, headingOf(summary), id);
  }

  /** @param {Summary} summary If not, `find` would find nothing, and needs no tree made for it. */
  mayHave(summary) {
    return this.#byHeading.has(headingOf(summary));
  }

  /**
   * @param {Summary} summary
   * @param {Tree} tree
   * @returns {Promise<GameRecord[]>} Those in the bin come last.
   */
  async find(summary, tree) {
    const { library, malpan } = this.#app;
    const unread = this.#byHeading.get(headingOf(summary));
    if (!unread) return [];
    for (const batch of batchesOf(unread.splice(0))) {
      const values = await library.getMany(batch);
      for (const record of values.filter(isRecord)) {
        catchEngineError(() => {
          const stored = malpan.createTree({ pgn: record.pgn });
          addToGroup(this.#byOutline, outlineOf(record.summary, stored), record.id);
          stored.dispose();
        });
      }
    }
    const found = await library.getMany(this.#byOutline.get(outlineOf(summary, tree)) ?? []);
    return found.filter(isRecord).sort((a, b) => (a.deleted ?? 0) - (b.deleted ?? 0));
  }
}
