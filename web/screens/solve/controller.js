/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Homework } from "../../services/storage/homework.js" */
/** @import { Arrival, Mode } from "./arrival.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { wordsOf } from "../../services/review/saying.js";
import { hasBegun, worked } from "../../services/sets/homework.js";
import { keyOf } from "../../services/sets/set.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { HomeworkStore } from "../../services/storage/homework.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { arrive } from "./arrival.js";
import { PupilExercise } from "./exercise.js";
import { HandIn } from "./hand-in.js";
import { HomeworkSession } from "./session.js";
import { t } from "./words.js";

/** A pupil's way through a set, or through one puzzle. With no exercise on show, it is at handing in. */
export class SolveController {
  /** @type {Mode} */
  mode = "homework";
  /** @type {PupilExercise | null} */
  exercise = null;
  /** @type {HandIn | null} Null until there is a set to show. */
  handIn = null;
  /** @type {(() => string) | null} Why there is none. */
  fault = null;
  /** @type {(() => unknown) | null} If a download or storage has failed. */
  retry = null;
  #context;
  /** @type {HomeworkSession | null} */
  #session = null;
  /** @type {Coach | null} */
  #coach = null;
  /** Whose the exercise on show is. */
  #attempt = "";
  #closing = Promise.resolve();
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    context.tab.on("pagehide", () => this.#session?.noteUnwritten());
  }

  get homework() {
    return /** @type {Homework} */ (this.#session?.homework);
  }

  /** Of the exercise on show, from 0, or -1. */
  get place() {
    return this.exercise ? this.#placeOf(keyOf(this.exercise.source)) : -1;
  }

  /** On the exercise on show. */
  get work() {
    return this.exercise ? this.homework.work[keyOf(this.exercise.source)] : undefined;
  }

  /** The next that is not solved, going round, or -1. */
  get nextPlace() {
    const { exercises, work } = this.homework;
    const open = exercises.flatMap((each, place) => (work[keyOf(each)]?.isSolved ? [] : [place]));
    const here = this.place;
    return open.find((place) => place > here) ?? open.find((place) => place < here) ?? -1;
  }

  get hasAnswer() {
    return this.mode === "puzzle" && Boolean(this.exercise?.hasAnswer && this.work?.misses);
  }

  /** @param {Address} address */
  enter(address) {
    const isBare = !address.id && !address.query.exercise;
    // The link has left the address, and must outlast a reload while the coach is on its way.
    const link = address.cargo?.link ?? (isBare ? tabState().solveLink : undefined);
    this.leave();
    saveTabState({ solveLink: link });
    this.#open({ ...address, cargo: { link } });
  }

  leave() {
    this.#turn++;
    this.exercise?.close();
    this.#closing = this.#session?.close() ?? this.#closing;
    this.exercise = this.#session = this.handIn = this.fault = this.retry = null;
  }

  reword() {
    this.exercise?.reword();
  }

  /** @param {number} place Of an exercise, or -1 for handing in. */
  show(place) {
    this.#context.ui.clearNotice();
    this.#show(place);
  }

  next() {
    if (this.mode === "puzzle") this.#context.go(addressOf("puzzles"));
    else this.show(this.nextPlace);
  }

  /** @param {Address} address */
  async #open(address) {
    const turn = ++this.#turn;
    const coach = await this.#context.coach.load().catch(() => null);
    await this.#closing;
    const found = coach && (await orFailure(arrive(coach, address)));
    const arrival = found instanceof StorageError ? null : found;
    if (turn !== this.#turn) return;
    this.#coach = coach;
    this.retry = arrival ? null : () => this.#open(address);
    this.#context.redraw();
    if (!arrival) return;
    saveTabState({ solveLink: undefined });
    if (typeof arrival !== "function") return this.#begin(arrival);
    this.fault = arrival;
    this.#context.ui.announce(arrival(), { after: true });
  }

  /** @param {Arrival} arrival */
  #begin({ mode, homework, address, link }) {
    const { ui, setAddress } = this.#context;
    const store = mode === "homework" ? HomeworkStore.shared : null;
    this.mode = mode;
    this.#session = new HomeworkSession(homework, store, () => this.#follow());
    this.handIn = new HandIn(this.#context, this.#session, () => this.show(this.nextPlace));
    setAddress(address);
    const kept = mode === "homework" ? tabState().solve : null;
    const place = kept?.attempt === homework.attempt ? this.#placeOf(kept.key) : -1;
    const isOpen = place >= 0 && !homework.work[kept.key]?.isSolved;
    const wasHandingIn = kept?.attempt === homework.attempt && kept.key === null && !link;
    this.#show(isOpen || wasHandingIn ? place : this.nextPlace);
    if (!link || !hasBegun(homework)) return;
    // On a shared tablet, this may be the next pupil.
    const offer = { label: t("someoneElse"), act: () => this.handIn?.changePupil() };
    const { name } = homework;
    ui.inform(t(link === "corrected" ? link : name ? "goingOnAs" : "goingOn", { name }), offer);
  }

  /** Another tab may have corrected the set, or turned to another pupil. */
  #follow() {
    const { exercise, homework, place } = this;
    this.#context.redraw();
    if (!exercise) return this.handIn?.refresh();
    const isSame = JSON.stringify(homework.exercises[place]) === JSON.stringify(exercise.source);
    if (homework.attempt !== this.#attempt || !isSame)
      this.#show(place >= 0 ? place : this.nextPlace);
  }

  /** @param {string} key */
  #placeOf(key) {
    return this.homework.exercises.findIndex((each) => keyOf(each) === key);
  }

  /** @param {number} place */
  #show(place) {
    const { ui, redraw } = this.#context;
    const { exercises, attempt, work } = this.homework;
    const source = exercises[place];
    const key = source ? keyOf(source) : "";
    this.exercise?.close();
    this.exercise = null;
    this.#attempt = attempt;
    if (this.mode === "homework") saveTabState({ solve: { attempt, key: key || null } });
    redraw();
    if (!source) return this.handIn?.show();

    const refusal = catchEngineError(() => {
      const coach = /** @type {Coach} */ (this.#coach);
      const exercise = new PupilExercise(
        this.#context,
        coach,
        source,
        work[key]?.moves ?? [],
        (step) => {
          this.#session?.edit(worked(attempt, key, step));
          redraw();
        },
      );
      const number = { number: place + 1, total: exercises.length };
      const heading = this.mode === "puzzle" ? t("puzzle") : t("exerciseOf", number);
      const texts = [source.prompt, wordsOf(exercise.saying())].filter(Boolean);
      this.exercise = exercise;
      ui.focusBoard();
      ui.announce(wordsOf({ heading, texts }), { after: true });
    });
    if (!refusal) return;
    this.handIn?.show();
    ui.warn(t("damagedExercise", { number: place + 1, reason: refusal.message }));
  }
}
