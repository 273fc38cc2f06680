/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Lesson } from "../../services/lessons/lessons.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { addressOf } from "../../services/base/address.js";
import { FIRST_GAME, LESSONS } from "../../services/lessons/lessons.js";
import { lessonProgress, markDone } from "../../services/lessons/progress.js";
import { t as lessonWords } from "../../services/lessons/words.js";
import { wordsOf } from "../../services/review/saying.js";
import { lessonTask } from "./task.js";
import { t } from "./words.js";

/** How to play: a move to try for each piece and rule. */
export class LearnController {
  /** @type {ExerciseController | null} */
  exercise = null;
  index = 0;
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @returns {Lesson} */
  get lesson() {
    return LESSONS[this.index];
  }

  get isLast() {
    return this.index === LESSONS.length - 1;
  }

  /** @param {Address} address */
  enter({ id }) {
    const { ui, setAddress } = this.#context;
    const named = LESSONS.find(({ name }) => name === id);
    const { name } = named ?? lessonProgress().next ?? LESSONS[0];
    setAddress(addressOf("learn", { id: name }));
    if (id && !named) ui.warn(t("noSuchLesson"));
    if (this.exercise && name === this.lesson.name) return;
    if (this.exercise) ui.focusBoard();
    const isArriving = !this.exercise;
    this.index = LESSONS.findIndex((lesson) => lesson.name === name);
    this.#begin({ after: isArriving });
  }

  leave() {
    this.exercise?.close();
    this.exercise = null;
  }

  again() {
    this.#context.ui.clearNotice();
    this.#begin({ after: false });
  }

  back() {
    if (this.index > 0) this.#goTo(this.index - 1);
  }

  next() {
    if (this.isLast) this.#context.go(FIRST_GAME);
    else this.#goTo(this.index + 1);
  }

  /** @param {number} index */
  #goTo(index) {
    this.#context.go(addressOf("learn", { id: LESSONS[index].name }));
  }

  /** @param {{ after: boolean }} speech */
  #begin(speech) {
    const { malpan, ui, redraw } = this.#context;
    const { lesson, isLast } = this;
    const task = lessonTask(malpan, lesson, { isLast });
    this.exercise?.close();
    this.exercise = new ExerciseController(this.#context, task, {
      onSolved: () => markDone(lesson),
    });
    const texts = [t(`${lesson.name}Text`), t(`${lesson.name}Task`)];
    ui.announce(wordsOf({ heading: lessonWords(`${lesson.name}Lesson`), texts }), speech);
    redraw();
  }
}
