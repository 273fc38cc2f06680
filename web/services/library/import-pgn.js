/** @import { Tree } from "../../api/malpan.js" */
/** @import { Content, Entry, Summary } from "../storage/record.js" */
/** @import { ImportJob, Stores } from "./import-job.js" */
import { digest } from "../base/digest.js";
import { loadOpenings } from "../openings/names.js";
import { contentOf, entryOf, RECORD_VERSION } from "../storage/record.js";
import { titleOf } from "../storage/titles.js";
import { outOfBin } from "./bin.js";
import { chapterOf, collectionName, refiled } from "./collections.js";
import { containsWithReview, isSameGame, readCopy, stampsOf } from "./comparison.js";
import { DuplicateFinder } from "./duplicates.js";
import { ReviewWriter } from "./review-writer.js";
import { t } from "./words.js";

/**
 * @typedef {object} ImportOptions
 * @property {string} [encoding] Detected if left out.
 * @property {boolean} [partial] Takes only the games that have an error, each up to it.
 * @property {string} [collection] Where its games go, if not under the file's name. A study's go under its own.
 */

/** Adds the games of one file after another. */
export class PgnImport {
  #stores;
  #job;
  #finder;
  #reviews;
  /** The name of the file in hand. */
  #source = "";
  #collection = "";
  #marks;
  /**
   * A key for each game that this file has added, and the id of each that it has matched.
   *
   * @type {Set<string>}
   */
  #seen = new Set();
  /** @type {[string, Summary][]} */
  #added = [];

  /**
   * @param {Stores} stores
   * @param {ImportJob} job
   */
  static async begin(stores, job) {
    const { library } = stores;
    const [games, bin] = await Promise.all([library.list(), library.listBin(), loadOpenings()]);
    return new PgnImport(stores, job, games, bin);
  }

  /**
   * @param {Stores} stores
   * @param {ImportJob} job
   * @param {Entry[]} games
   * @param {Entry[]} bin
   */
  constructor(stores, job, games, bin) {
    this.#stores = stores;
    this.#job = job;
    this.#finder = new DuplicateFinder(stores, [...games, ...bin]);
    this.#reviews = new ReviewWriter(stores);
    this.#marks = new Set(games.map(({ mark }) => mark));
  }

  /**
   * Throws if the engine refuses the file as a whole.
   *
   * @param {File} file Pasted text has no name.
   * @param {ImportOptions} options
   */
  async read(file, { encoding, partial = false, collection }) {
    const job = this.#job;
    for (const [id, summary] of this.#added.splice(0)) this.#finder.add(id, summary);
    this.#seen.clear();
    this.#source = file.name;
    this.#collection = collectionName(collection ?? file.name.replace(/\.(pgn|epd|txt)$/i, ""));
    const reader = await this.#stores.malpan.streamPgn(file, { encoding });
    let isEmpty = true;
    try {
      for await (const { error, plies, warnings = [] } of reader) {
        if (!(await job.proceed(reader.progress()))) return;
        isEmpty = false;
        if (error && !partial) {
          job.failed++;
          if (plies > 0) job.partial++;
          job.remark(file.name, error.message);
        }
        if (partial ? !error || plies === 0 : error) continue;
        const tree = reader.tree();
        const isNew = await this.#take(tree).finally(() => tree.dispose());
        if (isNew) for (const { message } of warnings) job.remark(file.name, message);
      }
      if (isEmpty) job.remark(file.name, t("noGamesIn"));
      else if (file.name) job.encodings.add(reader.encoding);
    } finally {
      reader.dispose();
    }
  }

  /**
   * @param {Tree} tree
   * @returns {Promise<boolean>} Whether it is new to the library.
   */
  async #take(tree) {
    const job = this.#job;
    const content = contentOf(tree, { kind: "import", side: null, level: null });
    const { pgn, summary, mark } = content;
    const tags = tree.tags();
    const { Event, Site, ChapterName, ChapterNumber } = tags;
    // Our own export never repeats a game, so two that are alike were both played.
    const wasPlayedHere = Site === "Malpan";
    const key = digest(
      [summary.fingerprint, Event, Site, ChapterName, ChapterNumber, ...stampsOf(tags)].join("|"),
    );
    const isKnown = !wasPlayedHere && (this.#marks.has(mark) || this.#seen.has(key));
    const twin = isKnown ? null : await this.#findTwin(content, tree, wasPlayedHere);
    if (twin) this.#seen.add(twin.id);
    if (isKnown || (twin && !twin.deleted)) {
      job.duplicates++;
      return false;
    }

    this.#seen.add(key);
    const { id, shelf } = twin ?? job.nextPlace();
    const { study = this.#collection, chapter = "" } = chapterOf(tags) ?? {};
    const filing = { id, shelf, title: chapter, updated: job.began, writer: id, revision: 0 };
    if (!twin) this.#added.push([id, summary]);
    job.queue({
      reads: twin ? [id] : [],
      size: pgn.length,
      take(values) {
        // One that was in the bin comes back with its name and its review.
        values.set(
          id,
          refiled(outOfBin(values.get(id) ?? { version: RECORD_VERSION, ...filing, ...content }), [
            study,
          ]),
        );
        return { added: id };
      },
    });
    return true;
  }

  /**
   * The stored game to which this one would add nothing.
   *
   * @param {Content} content
   * @param {Tree} tree
   * @param {boolean} matchesOnce
   */
  async #findTwin({ pgn, summary }, tree, matchesOnce) {
    const { malpan } = this.#stores;
    const found = await this.#finder.find(summary, tree);
    // A game in the bin is brought back only for itself, and not for a barer copy as well.
    const free = found.filter(
      ({ id, deleted }) => !((matchesOnce || deleted) && this.#seen.has(id)),
    );
    if (free.length === 0) return undefined;
    const reviews = this.#reviews;
    for (const record of free) if ((await reviews.pgnOf(record)) === pgn) return record;
    // Not from `tree`: writing a game tidies its tags, as it did those of the stored ones.
    const theirs = readCopy(malpan, pgn);
    const alike = free.filter((record) => isSameGame(readCopy(malpan, record.pgn), theirs));
    for (const record of alike) {
      if (await containsWithReview(malpan, reviews, record, theirs)) return record;
    }
    const unsure = alike.find(({ id }) => reviews.missed.has(id));
    if (unsure)
      this.#job.remark(this.#source, t("maybeTwice", { title: titleOf(entryOf(unsure)) }));
    return undefined;
  }
}
