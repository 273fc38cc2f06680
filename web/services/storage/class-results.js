// The results that pupils have handed in. docs/dev/formats.md has the format.

/** @import { Marks } from "../sets/marks.js" */
import { areMarks, isAttemptId, joinMarks } from "../sets/marks.js";
import { isSetId } from "../sets/set.js";
import { ErasableStore } from "./erasable-store.js";

export const CLASS_RESULT_VERSION = 1;

/**
 * @typedef {{ set: string, attempt: string, name: string, marks: Marks }} Result
 * @typedef {Result & { version: number, id: string, updated: number }} ClassResult
 */

/**
 * The name is part of it, or a pupil who typed over another's on a shared tablet would take their row.
 *
 * @param {Result} result
 */
export const idOfResult = ({ set, attempt, name }) => `${set} ${attempt} ${name}`;

/**
 * @param {any} value
 * @returns {value is ClassResult}
 */
export const isClassResult = (value) =>
  value?.version === CLASS_RESULT_VERSION &&
  Number.isFinite(value.updated) &&
  isSetId(value.set) &&
  isAttemptId(value.attempt) &&
  typeof value.name === "string" &&
  value.id === idOfResult(value) &&
  areMarks(value.marks);

/** @type {<Ours extends Result>(ours: Ours, theirs: Result) => Ours} Ours itself, if theirs is not further on. */
export function joinResults(ours, theirs) {
  const marks = joinMarks(ours.marks, theirs.marks);
  return marks === ours.marks ? ours : { ...ours, marks };
}

/** @type {(ours: ClassResult, theirs: ClassResult) => ClassResult} A change to it must be later than both. */
function joinStored(ours, theirs) {
  const joined = joinResults(ours, theirs);
  return joined === ours ? ours : { ...joined, updated: Math.max(ours.updated, theirs.updated) };
}

/** @extends {ErasableStore<ClassResult>} */
export class ClassResultStore extends ErasableStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new ClassResultStore();

  constructor() {
    super({
      database: "malpan.class",
      store: "results",
      isValue: isClassResult,
      join: joinStored,
      onlyGrows: true,
    });
  }

  /** @param {string} id A set's. */
  async ofSet(id) {
    return (await this.everything(null, `${id} `)).filter(isClassResult);
  }

  /** @param {string} [id] How many each set has, or only that one. */
  async counts(id) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { set } of await (id ? this.ofSet(id) : this.values()))
      counts.set(set, (counts.get(set) ?? 0) + 1);
    return counts;
  }
}
