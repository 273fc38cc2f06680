// What a backup holds besides games, a value a line. A new store needs a row here, and three messages.

/** @import { MergingStore } from "../storage/merging-store.js" */
import { CardStore, isCard } from "../storage/cards.js";
import { ClassResultStore, isClassResult } from "../storage/class-results.js";
import { HomeworkStore, isHomework } from "../storage/homework.js";
import { isResult, ProgressStore } from "../storage/progress.js";
import { isStoredPosition, RepertoireStore } from "../storage/repertoire.js";
import { isStoredSet, SetStore } from "../storage/sets.js";

/** Each by the name of its count in the heading. `line` is the one key of its lines. */
const ROWS = {
  cards: { line: "card", Store: CardStore, isValue: isCard },
  training: { line: "training", Store: ProgressStore, isValue: isResult },
  positions: { line: "position", Store: RepertoireStore, isValue: isStoredPosition },
  sets: { line: "set", Store: SetStore, isValue: isStoredSet },
  homework: { line: "homework", Store: HomeworkStore, isValue: isHomework },
  classResults: { line: "classResult", Store: ClassResultStore, isValue: isClassResult },
};

/**
 * @typedef {keyof typeof ROWS} KindName
 * @typedef {{ name: KindName, line: string, store: MergingStore<any>, isValue: (value: any) => boolean }} Kind
 */

export const LINE_KEYS = Object.values(ROWS).map(({ line }) => line);

/** @returns {Kind[]} With the stores that the whole tab shares. */
export const backupKinds = () =>
  Object.entries(ROWS).map(([name, { line, Store, isValue }]) => ({
    name: /** @type {KindName} */ (name),
    line,
    store: Store.shared,
    isValue,
  }));
