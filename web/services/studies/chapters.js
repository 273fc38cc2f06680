// A study is a collection, and its games are its chapters. A tag keeps their order.
// A game has one such tag, so its record has its numbers in other studies.

/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { newId } from "../base/digest.js";
import { catchEngineError } from "../base/engine-error.js";
import { chapterNumberIn, collectionsOf, refiled } from "../library/collections.js";
import { contentOf, entryOf, isRecord, RECORD_VERSION, today } from "../storage/record.js";
import { titleOf } from "../storage/titles.js";
import { OWN } from "./origin.js";

/** @typedef {{ id: string, name: string }} Chapter */

/** A larger collection is a database of games, which nobody reads through in order. */
export const MOST_CHAPTERS = 200;

/**
 * Frees a game's tag for one study, and keeps its place in the others.
 *
 * @param {GameRecord} record
 * @param {string} study
 * @returns {GameRecord} `record` itself if nothing changes.
 */
function withOtherNumbers(record, study) {
  const { chapterNumbers: before = {}, ...bare } = record;
  const others = collectionsOf(entryOf(record)).filter((name) => name !== study);
  const chapterNumbers = Object.fromEntries(
    others.map((name) => [name, chapterNumberIn(record, name)]),
  );
  if (JSON.stringify(chapterNumbers) === JSON.stringify(before)) return record;
  return others.length > 0 ? { ...bare, chapterNumbers } : bare;
}

/**
 * The studies that a game is in, the one that it joined last first.
 *
 * @param {Library} library
 * @param {string} id
 */
export async function studiesOf(library, id) {
  const record = await library.get(id);
  const names = record ? collectionsOf(entryOf(record)).reverse() : [];
  const sizes = await Promise.all(names.map((name) => entriesIn(library, name)));
  return names.filter((_, place) => sizes[place].length <= MOST_CHAPTERS);
}

/**
 * A game that is being played is not ours to write.
 *
 * @param {Library} library
 * @param {string} study
 */
export async function entriesIn(library, study) {
  const entries = await library.list();
  return entries.filter((entry) => !entry.playing && collectionsOf(entry).includes(study));
}

/**
 * @param {Library} library
 * @param {string} study
 * @returns {Promise<Chapter[]>} In order. Until they have been numbered, that is their file's, as their ids are.
 */
export async function chaptersOf(library, study) {
  const ids = (await entriesIn(library, study)).map(({ id }) => id).sort();
  const records = (await library.getMany(ids)).filter(isRecord);
  return records
    .map((record) => ({ record, number: chapterNumberIn(record, study) || Infinity }))
    .sort((a, b) => a.number - b.number || 0)
    .map(({ record }) => ({ id: record.id, name: titleOf(entryOf(record)) }));
}

/**
 * With the tags that bring its study, name and place through an export. A game that the engine
 * refuses goes without.
 *
 * @param {Malpan} malpan
 * @param {GameRecord} record
 * @param {string} study
 * @param {number} place
 * @returns {GameRecord} `record` itself if it has them.
 */
export function asChapter(malpan, record, study, place) {
  let tagged = record;
  catchEngineError(() => {
    const tree = malpan.createTree({ pgn: record.pgn });
    try {
      tree.setTag("StudyName", study);
      tree.setTag("ChapterName", record.title || null);
      tree.setTag("ChapterNumber", `${place + 1}`);
      const { pgn, mark, summary } = contentOf(tree, record.summary);
      if (pgn === record.pgn) return;
      const { fingerprint } = summary;
      tagged = { ...record, pgn, mark, summary: { ...record.summary, fingerprint } };
    } finally {
      tree.dispose();
    }
  });
  return tagged;
}

/**
 * @param {Malpan} malpan
 * @param {Parameters<Malpan["createTree"]>[0]} start
 * @returns {GameRecord} One with no moves, that is not in the library yet.
 */
export function newChapter(malpan, start) {
  const tree = malpan.createTree(start);
  const content = contentOf(tree, OWN.summary);
  tree.dispose();
  const id = newId();
  const filing = { id, shelf: today().slice(0, "2026-12".length), title: "", writer: id };
  return { version: RECORD_VERSION, ...filing, revision: 0, updated: Date.now(), ...content };
}

/**
 * Stores the chapters' names and order, in one step.
 *
 * @param {Pick<Context, "malpan" | "library">} app
 * @param {string} study
 * @param {Chapter[]} chapters
 * @param {GameRecord} [added] The one of them that is new.
 */
export function arrange({ malpan, library }, study, chapters, added) {
  // Another writer's name is how a board that has the game open learns of the change.
  const edition = { writer: newId(), revision: 0, updated: Date.now() };
  const ids = chapters.map(({ id }) => id);
  return library.change(ids, (values) => {
    for (const [place, { id, name }] of chapters.entries()) {
      const stored = id === added?.id ? added : values.get(id);
      if (!isRecord(stored) || stored.summary.playing) continue;
      const named = name === titleOf(entryOf(stored)) ? stored : { ...stored, title: name };
      const filed = withOtherNumbers(refiled(named, [study]), study);
      const record = asChapter(malpan, filed, study, place);
      if (record !== stored) values.set(id, { ...record, ...edition });
    }
  });
}
