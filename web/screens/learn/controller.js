/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { StageName } from "../../services/lessons/lessons.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { addressOf } from "../../services/base/address.js";
import { CoachRequest } from "../../services/engine/coach-request.js";
import { describePieces } from "../../services/games/piece-list.js";
import {
  FIRST_GAME,
  idOfLesson,
  lessonsOf,
  markDone,
  nextStage,
  PATH,
  STAGE_NAMES,
  starsOfLessons,
  starsOfStage,
} from "../../services/lessons/lessons.js";
import { t as lessonWords } from "../../services/lessons/words.js";
import { Progress } from "../../services/progress/progress.js";
import { starsFor } from "../../services/progress/stars.js";
import { wordsOf } from "../../services/review/saying.js";
import { saveSetting, setting } from "../../services/storage/settings.js";
import { lessonTask } from "./task.js";
import { t } from "./words.js";

/** The beginner's path: stages of short lessons. */
export class LearnController {
  /** @type {ExerciseController | null} */
  exercise = null;
  /** @type {StageName} */
  stage = PATH[0];
  /** Of the lesson in its stage. */
  place = 0;
  /** Those of the lesson on show, once it is solved. */
  stars = 0;
  isOffline = false;
  progress;
  #context;
  /** @type {Coach | null} */
  #coach = null;
  #request;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#request = new CoachRequest(context);
    this.progress = Progress.of(context.redraw);
  }

  get count() {
    return lessonsOf(this.stage).length;
  }

  get isLastOfStage() {
    return this.place === this.count - 1;
  }

  get leadsToGame() {
    return this.isLastOfStage && this.stage === PATH.at(-1);
  }

  /** @param {Address} address */
  enter({ id }) {
    const { ui, setAddress } = this.#context;
    if (id === "game") return this.#beginFirstGame();
    const named = STAGE_NAMES.find((name) => name === id);
    const stage = named ?? nextStage() ?? PATH[0];
    setAddress(addressOf("learn", { id: stage }));
    if (id && !named) ui.warn(t("noSuchLesson"));
    if (this.exercise && stage === this.stage) return;
    // The coach may have to be downloaded, and the screen is shown meanwhile.
    this.open(stage);
  }

  leave() {
    this.#request.cancel();
    this.exercise?.close();
    this.exercise = null;
  }

  reword() {
    this.exercise?.reword();
  }

  /** @param {StageName} stage It begins at the first lesson that is not done. */
  async open(stage) {
    const after = !this.exercise;
    const loaded = await this.#request.load(this.progress.ready);
    if (!loaded) return;
    [this.#coach, this.isOffline, this.stage] = [loaded.coach, !loaded.coach, stage];
    this.#begin(Math.max(starsOfLessons(this.progress, stage).indexOf(0), 0), { after });
  }

  saying() {
    const saying = this.exercise?.saying();
    const isVeryFirst = this.stage === PATH[0] && this.place === 0;
    if (saying && isVeryFirst && !saying.texts) return { ...saying, texts: [t("howToMove")] };
    if (!saying || this.stars === 0 || !this.isLastOfStage) return saying;
    const count = starsOfStage(this.progress, this.stage);
    const news = count > 0 ? t("stageDone", { count }) : t("stageOpen");
    const texts = [...(saying.texts ?? []), news, ...(this.leadsToGame ? [t("nowPlay")] : [])];
    return { ...saying, texts };
  }

  /** @param {number} place */
  goTo(place) {
    this.#context.ui.clearNotice();
    this.#begin(place, { after: false });
  }

  next() {
    if (!this.isLastOfStage) return this.goTo(this.place + 1);
    if (this.leadsToGame) return this.#context.go(FIRST_GAME);
    const id = STAGE_NAMES[STAGE_NAMES.indexOf(this.stage) + 1];
    this.#context.go(id ? addressOf("learn", { id }) : addressOf("train"));
  }

  /** Against the weakest character, where the coach speaks unless it has been turned off. */
  #beginFirstGame() {
    const { malpan, go } = this.#context;
    if (setting("coach") === false) saveSetting("coach", null);
    go(addressOf("play", { new: true, vs: malpan.characters()[0].name }), { replace: true });
  }

  /**
   * @param {number} place
   * @param {{ after: boolean }} speech
   */
  #begin(place, speech) {
    const { ui, redraw } = this.#context;
    const [coach, stage] = [this.#coach, this.stage];
    this.exercise?.close();
    [this.exercise, this.place, this.stars] = [null, place, 0];
    redraw();
    if (!coach) return;
    const task = lessonTask(stage, lessonsOf(stage)[place]);
    const { goal, stars = [] } = task.exercise;
    const par =
      goal === "stars" ? coach.createExercise(task.exercise).answer().length / 2 : Infinity;
    const exercise = new ExerciseController(this.#context, coach, task, {
      onSolved: () =>
        this.#record(exercise.slips + Math.ceil(Math.max(exercise.done - par, 0) / 2)),
      saying: () => {
        const saying = this.saying() ?? exercise.saying();
        return this.stars
          ? { ...saying, aside: lessonWords("stars", { count: this.stars }) }
          : saying;
      },
    });
    this.exercise = exercise;
    ui.focusBoard();
    const texts = [exercise.saying().heading, describePieces(exercise.board().pieces)];
    if (stars.length > 0) texts.push(t("starsOn", { squares: stars.join(", ") }));
    ui.announce(wordsOf({ heading: lessonWords(`${stage}Lesson`), texts }), speech);
  }

  /** @param {number} slips */
  #record(slips) {
    const { progress, stage } = this;
    this.stars = starsFor(slips);
    progress.record({ id: idOfLesson(stage, this.place), score: this.stars });
    if (starsOfStage(progress, stage) > 0) markDone(stage);
  }
}
