/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Entry } from "../storage/record.js" */
import { oncePerTab } from "../base/once.js";
import { FindingsIndex } from "../report/findings-index.js";
import { myGames } from "../report/my-games.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { listenToProfile, profile, saveProfile } from "../storage/profile.js";
import { Lane } from "./lane.js";
import { TabLocks } from "./tab-locks.js";

/** How often it looks whether the player needs the processor, in milliseconds. */
const LOOK = 500;
/** How long after a failure it tries again by itself. */
export const RETRY = 30_000;
/** How long changes gather before the list is read again. */
const GATHER = 300;
/** So many of the latest games say how fast it goes. */
const PACED_BY = 20;

/** A core is left for the page, which needs little of one of two. Each worker takes 22 MiB. */
const laneCount = (cores = globalThis.navigator?.hardwareConcurrency ?? 2) =>
  Math.min(cores <= 2 ? cores : cores - 1, 4);

/** Reviews all of the player's games, the newest first. What is left follows from the library. */
export class Backlog {
  /** @type {(context: Context) => Backlog} */
  static of = oncePerTab((context) => new Backlog(context));

  total = 0;
  /** @type {Entry[]} */
  waiting = [];
  /** @type {"running" | "yielding" | "elsewhere" | "offline" | "unstored"} Unless it is paused. */
  state = "running";
  /** Whether the player is at something that it must give way to. */
  isPlayerBusy = () => false;
  #context;
  #index;
  #locks = new TabLocks();
  #lanes;
  /** @type {Coach | null} */
  #coach = null;
  /** Each of these, by id and mark, has been tried in this tab. */
  #tried = new Set();
  /** @type {{ plies: number, time: number }[]} */
  #paces = [];
  #timers = { look: 0, read: 0, retry: 0 };
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#index = FindingsIndex.of(context);
    this.#lanes = Array.from({ length: laneCount() }, () => new Lane(context));
    const readSoon = () => {
      this.#timers.read ||= setTimeout(() => this.read(), GATHER);
    };
    context.library.listenToFinished(() => profile().reviewing !== null && readSoon());
    listenToProfile(readSoon);
  }

  get isPaused() {
    return profile().reviewing !== true;
  }

  get isStuck() {
    return this.state === "offline" || this.state === "unstored";
  }

  /** In milliseconds. Null until it is known. */
  get timeLeft() {
    const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);
    const plies = sum(this.#paces.map((each) => each.plies));
    if (this.#paces.length < 2) return null;
    const pace = sum(this.#paces.map(({ time }) => time)) / plies / this.#lanes.length;
    return pace * sum(this.waiting.map((each) => each.plies));
  }

  /** @param {boolean} reviewing */
  turn(reviewing) {
    const { network } = this.#context.worker;
    if (reviewing && network.isMissing) network.fetch().then(() => this.isStuck && this.#retry());
    this.#setState("running");
    this.#tried.clear();
    saveProfile({ reviewing });
    if (!reviewing) this.#rest();
    return this.read();
  }

  async read() {
    clearTimeout(this.#timers.read);
    this.#timers.read = 0;
    const turn = ++this.#turn;
    const games = await orFailure(myGames(this.#context.library));
    if (games instanceof StorageError) return;
    const entries = games.map(({ entry }) => entry);
    if (entries.length > 0) await this.#index.open();
    if (turn !== this.#turn) return;
    this.total = entries.length;
    this.waiting = entries.filter((entry) => this.#index.of(entry) === null);
    this.#context.redraw();
    await this.#look();
    // A restored review has no findings yet, and may turn out to be of other moves.
    if (!entries.some((entry) => this.#index.of(entry) === undefined)) return;
    const coach = await this.#context.coach.load().catch(() => null);
    if (!coach || turn !== this.#turn) return;
    await orFailure(this.#index.complete(entries, coach));
    const waiting = entries.filter((entry) => this.#index.of(entry) === null);
    if (waiting.length > this.waiting.length && turn === this.#turn) await this.read();
  }

  get #untried() {
    return this.waiting.filter(({ id, mark }) => !this.#tried.has(id + mark));
  }

  get #hasWork() {
    const isLeft = this.#untried.length > 0 || this.#lanes.some(({ entry }) => entry);
    return isLeft && !this.isPaused && !this.isStuck;
  }

  async #look() {
    clearTimeout(this.#timers.look);
    if (!this.#hasWork) return this.#rest();
    this.#timers.look = setTimeout(() => this.#look(), LOOK);
    const { isBusy, isOurs } = await this.#locks.look(this.isPlayerBusy());
    if (isOurs && !isBusy) this.#coach ??= await this.#context.coach.load().catch(() => null);
    if (!this.#hasWork) return this.#rest();
    if (isBusy || !isOurs) this.#setState(isBusy ? "yielding" : "elsewhere");
    else this.#setState(this.#coach ? "running" : "offline");
    for (const lane of this.#lanes) {
      if (this.state === "running") this.#feed(lane);
      else lane.stop();
    }
  }

  /** @param {Lane} lane */
  async #feed(lane) {
    const isFree = (/** @type {Entry} */ { id }) =>
      !this.#lanes.some(({ entry }) => entry?.id === id);
    const entry = !lane.entry && this.#untried.find(isFree);
    if (!entry || !this.#coach) return;
    const began = performance.now();
    const outcome = await lane.review(entry, this.#coach);
    if (outcome === "stopped") return;
    if (outcome === "offline" || outcome === "unstored") this.#setState(outcome);
    else this.#tried.add(entry.id + entry.mark);
    if (outcome === "reviewed") {
      this.waiting = this.waiting.filter(({ id }) => id !== entry.id);
      const pace = { plies: entry.plies, time: performance.now() - began };
      this.#paces = [...this.#paces.slice(1 - PACED_BY), pace];
    }
    this.#context.redraw();
    await this.#look();
  }

  /** @param {Backlog["state"]} state */
  #setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.#context.redraw();
    clearTimeout(this.#timers.retry);
    if (this.isStuck) this.#timers.retry = setTimeout(() => this.#retry(), RETRY);
  }

  #retry() {
    this.#setState("running");
    this.#look();
  }

  #rest() {
    clearTimeout(this.#timers.look);
    if (this.isPaused) clearTimeout(this.#timers.retry);
    for (const lane of this.#lanes) lane.stop();
    this.#locks.release();
  }
}
