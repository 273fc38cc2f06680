// A game lists the collections that it is in, by name, so they go wherever it goes.

/** @import { Library } from "../storage/library.js" */
/** @import { Entry, GameRecord } from "../storage/record.js" */
import { isRecord } from "../storage/record.js";
import { batchesOf } from "../storage/values.js";

export const LONGEST_NAME = 120;

/** @param {string} text */
export const collectionName = (text) => text.replace(/\s+/g, " ").trim().slice(0, LONGEST_NAME);

/** @param {Entry} entry */
export const collectionsOf = ({ collections }) => (collections ? collections.split("\n") : []);

/** @param {GameRecord} record */
const chapterNumbersOf = ({ chapterNumbers }) => new Map(Object.entries(chapterNumbers ?? {}));

/** @type {(record: GameRecord, study: string) => number} 0 if it has none. */
export const chapterNumberIn = (record, study) =>
  Number(
    chapterNumbersOf(record).get(study) ?? /^\[ChapterNumber "(\d+)"\]$/m.exec(record.pgn)?.[1],
  ) || 0;

/**
 * @param {GameRecord} record
 * @param {unknown[]} added
 * @param {object} [options]
 * @param {string} [options.removed]
 * @param {(study: string) => number} [options.numberIn] Its chapter's number in a study that it joins.
 * @returns {GameRecord} `record` itself if nothing changes.
 */
export function refiled(record, added, { removed, numberIn } = {}) {
  const before = [record.collections ?? []].flat();
  const names = [...before.filter((name) => name !== removed), ...added];
  const collections = [
    ...new Set(names.filter((name) => typeof name === "string" && name !== "").map(String)),
  ];
  if (collections.join("\n") === before.join("\n")) return record;

  const numbers = chapterNumbersOf(record);
  if (numberIn) {
    for (const study of collections.filter((name) => !before.includes(name))) {
      const number = numberIn(study);
      if (number !== chapterNumberIn(record, study)) numbers.set(study, number);
    }
  }
  const chapterNumbers = Object.fromEntries(numbers);
  return { ...record, collections, ...(numbers.size > 0 && { chapterNumbers }) };
}

/**
 * With both names, it renames.
 *
 * @param {Library} library
 * @param {Entry[]} entries
 * @param {{ into?: string, outOf?: string }} names
 */
export async function refile(library, entries, { into, outOf }) {
  for (const batch of batchesOf(entries.map(({ id }) => id))) {
    await library.change(batch, (values) => {
      for (const [id, stored] of values) {
        if (!isRecord(stored)) continue;
        const numberIn = outOf ? () => chapterNumberIn(stored, outOf) : undefined;
        values.set(id, refiled(stored, [into], { removed: outOf, numberIn }));
      }
    });
  }
}

/**
 * A chapter of a lichess study. Older exports have both names only in the Event.
 *
 * @param {Partial<Record<string, string>>} tags
 * @returns {{ study: string, chapter: string } | null}
 */
export function chapterOf({ StudyName, ChapterName, Event = "", Site = "", ChapterURL = "" }) {
  const isStudy = /lichess\.org\/study\//.test(Site + ChapterURL);
  const [, first = "", rest = ""] = (isStudy && /^(.*?): (.*)$/.exec(Event)) || [];
  const study = collectionName(StudyName ?? first);
  return study ? { study, chapter: collectionName(ChapterName ?? rest) } : null;
}
