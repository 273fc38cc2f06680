/** @import { Rules } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { ExerciseSet, SetExercise } from "../../services/sets/set.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError, withoutBackticks } from "../../services/base/engine-error.js";
import { OTHER_SIDE } from "../../services/base/sides.js";
import { CoachRequest } from "../../services/engine/coach-request.js";
import { moveOf, numbered } from "../../services/games/line.js";
import { describeArrival, flipFrom, plyAfter, soundOfMove } from "../../services/games/position.js";
import { keyOf, tidyExercise } from "../../services/sets/set.js";
import { t as setWords } from "../../services/sets/words.js";
import { SetStore } from "../../services/storage/sets.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { Adviser } from "./adviser.js";
import { Draft } from "./draft.js";
import { addToSet, saveInSet } from "./filing.js";
import { t } from "./words.js";

/** Writes one exercise: a new one from a position, or one of a set's. */
export class ComposeController {
  /** @type {Draft | null} */
  draft = null;
  /** @type {Coach | null} */
  coach = null;
  hasFailed = false;
  /** Why there is nothing to edit. */
  refusal = "";
  /** @type {{ set: ExerciseSet, key: string, number: number } | null} Where the one that is edited stands. */
  home = null;
  /** Whether the player came to share it. */
  isForSharing = false;
  /** @type {SetExercise[]} As it was before each edit. */
  undos = [];
  context;
  adviser;
  /** @type {Address} */
  #address = { screen: "compose", query: {} };
  #request;
  #isFlipped = false;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.#request = new CoachRequest(context);
    this.adviser = new Adviser(context, this);
  }

  get wayBack() {
    return this.home ? addressOf("sets", { id: this.home.set.id }) : addressOf("analysis");
  }

  get bottom() {
    const solver = this.draft?.positions[0].turn ?? "white";
    return this.#isFlipped ? OTHER_SIDE[solver] : solver;
  }

  /** What would be stored or sent. Null while it has no solution. */
  get finished() {
    const { draft, coach } = this;
    return draft?.isReady && coach ? tidyExercise(coach, draft.exercise) : null;
  }

  /** @param {Address} address */
  enter(address) {
    this.#address = address;
    this.#isFlipped = false;
    this.isForSharing = address.query.share !== undefined;
    this.load();
  }

  leave() {
    this.#request.cancel();
    this.adviser.stop();
    [this.draft, this.refusal, this.hasFailed] = [null, "", false];
  }

  flip() {
    flipFrom(this.context.ui, this.bottom);
    this.#isFlipped = !this.#isFlipped;
    this.context.redraw();
  }

  async load() {
    this.leave();
    const { id, query } = this.#address;
    const stored = id ? SetStore.shared.get(id).catch(() => undefined) : undefined;
    const loaded = await this.#request.load(stored);
    if (!loaded) return;
    const { coach, found: set } = loaded;
    [this.coach, this.hasFailed, this.undos] = [coach, !coach, []];
    this.context.redraw();
    if (!coach) return;
    const place = set?.exercises.findIndex((each) => keyOf(each) === query.key) ?? -1;
    this.home = set && place >= 0 ? { set, key: `${query.key}`, number: place + 1 } : null;
    if (id && !this.home) return this.#refuse(set ? t("exerciseIsGone") : setWords("setIsGone"));
    const refusal = catchEngineError(() => this.#begin(coach, set?.exercises[place]));
    if (refusal) this.#refuse(withoutBackticks(refusal.message));
  }

  /** @param {string} text A move at the position on show. */
  async play(text) {
    const { draft } = this;
    const { ui, malpan } = this.context;
    if (!draft?.hasSolution) return;
    const { ply, exercise } = draft;
    const move = moveOf(malpan, draft.position, text);
    const solution = [...exercise.solution.slice(0, ply), move.uci];
    if (move.uci === exercise.solution[ply]) return this.goTo(ply + 1);
    if (ply === 0 && exercise.solution.length > 0) {
      const answer = await ui.ask(() => ({
        title: t("anotherFirstMove", { move: numbered(move) }),
        answers: { replace: t("replaceSolution"), accept: t("acceptToo") },
      }));
      if (answer === "accept") this.edit({ alternatives: [...exercise.alternatives, move.uci] });
      if (answer !== "replace") return;
    }
    if (!this.edit({ solution }, ply + 1)) return;
    ui.sound(soundOfMove(draft.position));
    ui.announce(move.description);
  }

  /**
   * @param {Partial<SetExercise>} changes
   * @param {number} [ply] Where the board then stands.
   */
  edit(changes, ply) {
    const { draft, coach } = this;
    if (!draft || !coach) return false;
    const before = draft.exercise;
    const next = { ...before, ...changes };
    const refusal = catchEngineError(() => {
      if (next.solution.length > 0) coach.packExercise({ ...next, goal: "solution" });
      draft.change(changes, ply);
    });
    if (refusal) this.context.ui.warn(refusal.message);
    else {
      this.undos.push(before);
      this.#afterEdit();
    }
    return !refusal;
  }

  /** @param {string} prompt The field has an undo of its own. */
  setPrompt(prompt) {
    if (this.draft) this.draft.exercise = { ...this.draft.exercise, prompt };
    this.#keep();
  }

  undo() {
    const before = this.undos.pop();
    if (!before || !this.draft) return;
    this.draft.change({ ...before, prompt: this.draft.exercise.prompt });
    this.#afterEdit();
  }

  /** @param {number} plies */
  endAfter(plies) {
    this.edit({ solution: this.draft?.exercise.solution.slice(0, plies) });
  }

  /** @param {Step} step */
  browse(step) {
    this.goTo(plyAfter(step, this.draft?.ply ?? 0));
  }

  /** @param {number} ply */
  goTo(ply) {
    if (!this.draft) return;
    this.draft.goTo(ply);
    this.context.ui.announce(describeArrival(this.draft.position));
    this.context.redraw();
  }

  async save() {
    const { finished, home, context } = this;
    if (!finished) return;
    if (!home) await addToSet(context, finished);
    else if (await saveInSet(context, home, finished)) saveTabState({ draft: null });
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.refusal = reason;
    this.context.ui.announce(reason);
  }

  /**
   * @param {Coach} coach
   * @param {SetExercise} [stored]
   */
  #begin(coach, stored) {
    const { malpan } = this.context;
    const { rules = "standard", fen = "", moves = "" } = this.#address.query;
    const line = moves.split(/[ ,]+/).filter(Boolean);
    const blank = {
      goal: /** @type {const} */ ("win"),
      solution: [],
      alternatives: [],
      prompt: "",
    };
    const start = stored ?? {
      ...tidyExercise(coach, { ...blank, rules: /** @type {Rules} */ (rules), fen }),
      goal: /** @type {const} */ ("solution"),
      solution: line,
    };
    const draft = new Draft(malpan, start);
    const { name, exercise } = Object(tabState().draft);
    if (name === this.#name) catchEngineError(() => draft.change(exercise));
    this.draft = draft;
    this.adviser.begin();
  }

  /** What a draft that the tab keeps is for. An edit that another tab has saved outdates it. */
  get #name() {
    const { id, query } = this.#address;
    const stored = this.home?.set.exercises[this.home.number - 1];
    return JSON.stringify([id, stored, query.rules, query.fen, query.moves]);
  }

  #keep() {
    saveTabState({ draft: { name: this.#name, exercise: this.draft?.exercise } });
  }

  #afterEdit() {
    this.#keep();
    this.context.ui.clearNotice();
    this.adviser.examine();
    this.context.redraw();
  }
}
