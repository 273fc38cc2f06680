/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { ExerciseSet } from "../../services/sets/set.js" */
/** @import { Adder } from "./adder.js" */
/** @import { Row } from "./rows.js" */
import { addressOf } from "../../services/base/address.js";
import { isTheme, THEMES } from "../../services/puzzles/themes.js";
import { t as puzzleWords } from "../../services/puzzles/words.js";
import { askForTitle } from "../../services/sets/ask-title.js";
import {
  addExercises,
  createSet,
  editSet,
  moveExercise,
  removeExercise,
} from "../../services/sets/edits.js";
import { Examiner, knownFlaws } from "../../services/sets/examiner.js";
import { LONGEST_TITLE, MOST_EXERCISES, tidyLine } from "../../services/sets/set.js";
import { readSetFile, writeSetFile } from "../../services/sets/set-file.js";
import { titleOf } from "../../services/sets/words.js";
import { rowOf } from "./rows.js";
import { fromCards, fromFile, fromPuzzles } from "./sources.js";
import { t } from "./words.js";

const RATINGS = [
  "500",
  "700",
  "900",
  "1100",
  "1300",
  "1500",
  "1700",
  "1900",
  "2100",
  "2300",
  "2500",
];

/** One of the teacher's sets, while it is on show. */
export class OpenSet {
  /** @type {Row[]} */
  rows = [];
  set;
  coach;
  examiner;
  #context;
  #adder;
  #isExamining = false;
  #isClosed = false;
  #lastPuzzles = { theme: "mixed", rating: "900" };

  /**
   * @param {Context} context
   * @param {Coach} coach
   * @param {Adder} adder
   * @param {ExerciseSet} set
   */
  constructor(context, coach, adder, set) {
    this.#context = context;
    this.coach = coach;
    this.#adder = adder;
    this.set = set;
    this.examiner = new Examiner(context);
    this.show(set);
  }

  /** How many the engine has looked at, and the numbers of those that it warns of. */
  get checks() {
    const flaws = this.rows.map(({ exercise, damage }) =>
      damage ? [damage] : knownFlaws(exercise),
    );
    const done = flaws.filter(Boolean).length;
    const flawed = flaws.flatMap((each, place) => (each?.length ? [place + 1] : []));
    return { done, total: flaws.length, flawed };
  }

  get canBeHandedOut() {
    return this.rows.length > 0 && this.rows.every(({ damage }) => !damage);
  }

  /** @param {ExerciseSet} set As it is now stored. */
  show(set) {
    const known = new Map(this.rows.map((row) => [JSON.stringify(row.exercise), row]));
    this.set = set;
    this.rows = set.exercises.map(
      (exercise) =>
        known.get(JSON.stringify(exercise)) ??
        rowOf(this.#context.malpan, exercise, this.coach.packExercise),
    );
    this.examine();
  }

  /** A change to the set does not start the search in hand again. */
  async examine() {
    if (this.#isExamining) return;
    this.#isExamining = true;
    const next = () => this.rows.find(({ exercise, damage }) => !damage && !knownFlaws(exercise));
    for (let row = next(); row && !this.#isClosed; row = next()) {
      const flaws = await this.examiner.examine(row.exercise);
      this.#context.redraw();
      if (!flaws) break;
    }
    this.#isExamining = false;
  }

  close() {
    this.#isClosed = true;
    this.examiner.stop();
  }

  rename() {
    askForTitle(
      this.#context.ui,
      () => ({ title: t("rename"), value: this.set.title }),
      (title) => editSet(this.set.id, () => ({ title })),
    );
  }

  /** @type {(place: number, by: 1 | -1) => Promise<void>} */
  async move(place, by) {
    await moveExercise(this.set.id, this.rows[place].key, by);
    this.#context.ui.announce(t("movedTo", { number: place + by + 1 }));
  }

  /** @param {number} place */
  async remove(place) {
    const [{ id }, { key, exercise }] = [this.set, this.rows[place]];
    await removeExercise(id, key);
    const undo = { label: t("undo"), act: () => addExercises(id, [exercise], place) };
    this.#context.ui.inform(t("removed", { number: place + 1 }), undo);
  }

  async duplicate() {
    const title = tidyLine(t("copyOf", { title: titleOf(this.set) }), LONGEST_TITLE);
    const id = await createSet({ title, exercises: this.set.exercises });
    this.#context.go(addressOf("sets", { id }));
  }

  download() {
    const { ui } = this.#context;
    ui.download(`${titleOf(this.set)}.pgn`, [writeSetFile(this.coach, this.set)]);
  }

  async addPosition() {
    const { ui, go } = this.#context;
    const answer = await ui.ask(() => ({
      title: t("fromPosition"),
      text: t("howToAddPosition"),
      answers: { go: t("toAnalyse") },
    }));
    if (!answer) return;
    // The set that changed last is the one that is offered there.
    await editSet(this.set.id, () => ({}));
    go(addressOf("analysis"));
  }

  addPuzzles() {
    const last = this.#lastPuzzles;
    const fields = () => {
      const themes = /** @type {const} */ (["mixed", ...THEMES]).map((name) => [
        name,
        puzzleWords(name),
      ]);
      const ratings = Object.fromEntries(RATINGS.map((each) => [each, each]));
      return {
        theme: {
          label: puzzleWords("theme"),
          value: last.theme,
          choices: Object.fromEntries(themes),
        },
        rating: { label: t("puzzleRating"), value: last.rating, choices: ratings },
      };
    };
    this.#askHowMany("addPuzzles", fields, ({ theme, rating }, count) => {
      this.#lastPuzzles = { theme, rating };
      const wanted = { theme: isTheme(theme) ? theme : undefined, rating: Number(rating), count };
      return fromPuzzles(this.coach, wanted);
    });
  }

  addCards() {
    const fields = () => {
      const choices = { all: t("allCards"), mistake: t("mistakeCards"), puzzle: t("puzzleCards") };
      return { kind: { label: t("whichCards"), value: "all", choices } };
    };
    this.#askHowMany("addCards", fields, ({ kind }, count) =>
      fromCards(this.coach, { kind, count }, this.set.exercises),
    );
  }

  /** @param {File[]} files Pasted text is a file with no name. */
  async addFiles(files) {
    if (files.length === 0) return;
    await this.#adder.add(this.set.id, this.coach, async () => {
      const batches = [];
      for (const file of files) {
        const { exercises, troubles } = fromFile(
          await readSetFile(this.#context.malpan, this.coach, file),
        );
        const named = files.length > 1 ? troubles.map((each) => `${file.name}: ${each}`) : troubles;
        batches.push({ exercises, troubles: named });
      }
      return {
        exercises: batches.flatMap(({ exercises }) => exercises),
        troubles: batches.flatMap(({ troubles }) => troubles),
      };
    });
  }

  /**
   * @param {"addPuzzles" | "addCards"} title
   * @param {() => Record<string, import("../../services/context.js").Field>} fields
   * @param {(values: Record<string, string>, count: number) => Promise<import("./adder.js").Batch>} gather
   */
  #askHowMany(title, fields, gather) {
    const form = () => {
      const count = {
        label: t("howMany"),
        value: "10",
        inputMode: /** @type {const} */ ("decimal"),
      };
      return { title: t(title), fields: { ...fields(), count }, action: t("addFrom") };
    };
    this.#context.ui.fillIn(form, (values) => {
      const count = Number(values.count.normalize("NFKC"));
      if (!Number.isInteger(count) || count < 1 || count > MOST_EXERCISES) {
        return t("badCount", { most: MOST_EXERCISES });
      }
      this.#adder.add(this.set.id, this.coach, () => gather(values, count));
    });
  }
}
