/** @import { EndgameName } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { ENDGAMES, idOfEndgame, nextEndgame } from "../../services/endgames/endgames.js";
import { t } from "../../services/endgames/words.js";
import { CoachRequest } from "../../services/engine/coach-request.js";
import { describePieces } from "../../services/games/piece-list.js";
import { Progress } from "../../services/progress/progress.js";
import { starsFor } from "../../services/progress/stars.js";
import { wordsOf } from "../../services/review/saying.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { endgameTask } from "./task.js";

/** @typedef {{ seed: number, moves: string[], slips: number }} Place */

/** @returns {Place} */
const newPlace = () => ({
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
  moves: [],
  slips: 0,
});

/** A basic endgame, played out from a position that is new each time. It survives a reload. */
export class EndgamesController {
  /** @type {ExerciseController | null} */
  exercise = null;
  /** @type {EndgameName} */
  name = ENDGAMES[0];
  isOffline = false;
  progress;
  #context;
  #request;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#request = new CoachRequest(context);
    this.progress = Progress.of(context.redraw);
  }

  get stars() {
    return this.exercise?.stage === "solved" ? starsFor(this.exercise.slips) : 0;
  }

  get isLast() {
    return this.name === ENDGAMES.at(-1);
  }

  /** @param {Address} address */
  async enter({ id }) {
    const { ui, setAddress } = this.#context;
    const named = ENDGAMES.find((name) => name === id);
    if (!named) await this.progress.ready;
    const name = named ?? nextEndgame(this.progress) ?? ENDGAMES[0];
    setAddress(addressOf("endgames", { id: name }));
    if (id && !named) ui.warn(t("noSuchEndgame"));
    if (this.exercise && name === this.name) return;
    this.name = name;
    const kept = tabState().endgame;
    // The coach may have to be downloaded, and the screen is shown meanwhile.
    this.#show(kept?.name === name ? kept : newPlace(), { after: !this.exercise });
  }

  leave() {
    this.#request.cancel();
    this.exercise?.close();
    this.exercise = null;
  }

  reword() {
    this.exercise?.reword();
  }

  again() {
    this.#context.ui.clearNotice();
    return this.#show(newPlace(), { after: false });
  }

  next() {
    const id = ENDGAMES[ENDGAMES.indexOf(this.name) + 1];
    this.#context.go(id ? addressOf("endgames", { id }) : addressOf("train"));
  }

  /**
   * @param {Place} place
   * @param {{ after: boolean }} speech
   */
  async #show(place, speech) {
    const { ui, redraw } = this.#context;
    const loaded = await this.#request.load();
    if (!loaded) return;
    const { coach } = loaded;
    this.isOffline = !coach;
    this.exercise?.close();
    this.exercise = null;
    redraw();
    if (!coach) return;
    if (catchEngineError(() => this.#begin(coach, place))) this.#begin(coach, newPlace());
    ui.focusBoard();
    const { name } = this;
    const exercise = /** @type {ExerciseController | null} */ (this.exercise);
    if (!exercise) return;
    const texts = [
      t(`${name}-idea`),
      describePieces(exercise.board().pieces),
      exercise.saying().heading,
    ];
    ui.announce(wordsOf({ heading: t(`${name}-title`), texts }), speech);
  }

  /**
   * @param {Coach} coach
   * @param {Place} place
   */
  #begin(coach, { seed, moves, slips }) {
    const { name } = this;
    const start = coach.drawEndgame(name, seed);
    const side = coach.createExercise(start).position().turn;
    /** @param {string[]} played */
    const keep = (played) =>
      saveTabState({ endgame: { name, seed, moves: played, slips: exercise.slips } });
    const task = endgameTask({ ...start, moves }, side);
    const exercise = new ExerciseController(this.#context, coach, task, {
      onRight: keep,
      onSolved: () => {
        saveTabState({ endgame: undefined });
        this.progress.record({ id: idOfEndgame(name), score: this.stars });
      },
    });
    exercise.slips = Number(slips) || 0;
    this.exercise = exercise;
    keep(moves);
  }
}
