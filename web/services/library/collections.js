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

/**
 * @param {GameRecord} record
 * @param {unknown[]} added
 * @param {string} [removed]
 * @returns {GameRecord} `record` itself if nothing changes.
 */
export function refiled(record, added, removed) {
  const before = [record.collections ?? []].flat();
  const names = [...before.filter((name) => name !== removed), ...added];
  const collections = [
    ...new Set(names.filter((name) => typeof name === "string" && name !== "").map(String)),
  ];
  return collections.join("\n") === before.join("\n") ? record : { ...record, collections };
}

/** @param {GameRecord} record */
export const chapterNumbersOf = ({ chapterNumbers }) =>
  new Map(Object.entries(chapterNumbers ?? {}));

/**
 * @param {GameRecord} record
 * @param {{ into?: string, outOf?: string }} names
 * @returns {GameRecord} With its number in a study that is renamed under the new name.
 */
function renumbered(record, { into, outOf }) {
  const numbers = chapterNumbersOf(record);
  const number = outOf && numbers.get(outOf);
  if (!into || typeof number !== "number") return record;
  return { ...record, chapterNumbers: Object.fromEntries(numbers.set(into, number)) };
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
        values.set(id, refiled(renumbered(stored, { into, outOf }), [into], outOf));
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
