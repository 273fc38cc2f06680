/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { ExerciseSet, SetExercise } from "../../services/sets/set.js" */
/** @import { PerPage } from "./pagination.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { movetextOf } from "../../services/games/movetext.js";
import { qrOutline, qrRefusal } from "../../services/links/qr.js";
import { writeSetLink } from "../../services/sets/links.js";
import { promptOf, titleOf } from "../../services/sets/words.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { SetStore } from "../../services/storage/sets.js";
import { paginate, qrSide } from "./pagination.js";

/**
 * @typedef {ReturnType<typeof itemOf>} Item
 * @typedef {"both" | "worksheet" | "answers"} Parts
 * @typedef {{ link: string, side: number }} Qr
 */

/**
 * An exercise as it is printed. Its moves are in SAN, with their numbers.
 *
 * @param {Malpan} malpan
 * @param {SetExercise} exercise
 */
function itemOf(malpan, exercise) {
  const { rules, fen } = exercise;
  const written = (/** @type {string[]} */ moves) => movetextOf(malpan, { rules, fen, moves });
  const { pieces, turn } = malpan.setUp({ rules, fen });
  return {
    exercise,
    position: { pieces, bottom: turn },
    solution: written(exercise.solution),
    alternatives: exercise.alternatives.map((move) => written([move])),
  };
}

/** A set on paper. */
export class WorksheetController {
  /** @type {"loading" | "missing" | "damaged" | "ready"} */
  state = "loading";
  id = "";
  /** @type {ExerciseSet | null} */
  set = null;
  /** @type {Item[]} */
  items = [];
  /** @type {Qr | null} */
  qr = null;
  /** @type {"qrTooLarge" | "qrFromDisk" | "qrOffline" | null} Why there is none. */
  qrRefusal = null;
  /** @type {PerPage} */
  perPage = 6;
  /** @type {Parts} */
  parts = "both";
  #context;
  #turn = 0;
  #stopListening = () => {};

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  get pages() {
    if (!this.set || this.parts === "answers") return [];
    const prompts = this.set.exercises.map(promptOf);
    return paginate({ title: titleOf(this.set), prompts, qr: this.qr?.side ?? 0 }, this.perPage);
  }

  /** @param {Address} address */
  enter({ id = "" }) {
    [this.id, this.state] = [id, "loading"];
    this.#stopListening();
    // What is printed must be what another tab has just corrected.
    this.#stopListening = SetStore.shared.listen(() => this.#read());
    this.#read();
  }

  leave() {
    this.#turn++;
    this.#stopListening();
  }

  /** @param {Partial<Pick<WorksheetController, "perPage" | "parts">>} options */
  choose(options) {
    Object.assign(this, options);
    this.#context.redraw();
  }

  async #read() {
    const turn = ++this.#turn;
    const { malpan, coach, redraw } = this.#context;
    const found = await orFailure(SetStore.shared.get(this.id));
    const set = found instanceof StorageError ? null : (found ?? null);
    const exercises = set?.exercises ?? [];
    // Only the QR code needs it.
    const loaded = exercises.length > 0 ? await coach.load().catch(() => null) : null;
    /** @type {Item[]} */
    let items = [];
    const fault = catchEngineError(() => {
      items = exercises.map((exercise) => itemOf(malpan, exercise));
      // It refuses whatever the link would.
      for (const exercise of exercises) loaded?.packExercise(exercise);
    });
    const link = set && loaded && !fault ? await writeSetLink(loaded, set) : null;
    if (turn !== this.#turn) return;

    [this.set, this.items] = [set, items];
    if (link) this.qrRefusal = qrRefusal(link);
    else this.qrRefusal = loaded ? "qrTooLarge" : "qrOffline";
    this.qr = link && !this.qrRefusal ? { link, side: qrSide(qrOutline(link).size) } : null;
    if (fault) this.state = "damaged";
    else this.state = set ? "ready" : "missing";
    redraw();
  }
}
