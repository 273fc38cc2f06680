/** @import { Context } from "../context.js" */
/** @import { Minutes } from "./plan.js" */
/** @import { Step } from "./standing.js" */
import { addressOf } from "../base/address.js";
import { oncePerTab } from "../base/once.js";
import { Progress } from "../progress/progress.js";
import { cardsAmong } from "../repertoire/cards.js";
import { CardStore } from "../storage/cards.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { saveProfile } from "../storage/profile.js";
import { RepertoireStore } from "../storage/repertoire.js";
import { makePlan } from "./plan.js";
import { stepsOf, todaysPlan } from "./standing.js";
import { t } from "./words.js";

/** The day's training, which Train and its own screen both show. */
export class Today {
  /** @type {(context: Context) => Today} */
  static of = oncePerTab((context) => new Today(context));

  /** @type {Step[]} None without a plan. */
  steps = [];
  isPlanning = false;
  progress;
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.progress = Progress.of(context.redraw);
  }

  get plan() {
    return todaysPlan();
  }

  get next() {
    return this.steps.find(({ isOver }) => !isOver);
  }

  get isDone() {
    return this.steps.length > 0 && !this.next;
  }

  async read() {
    const { plan, progress } = this;
    const { library, redraw } = this.#context;
    const stored =
      plan &&
      (await orFailure(
        Promise.all([
          CardStore.shared.cards(),
          library.list(),
          plan.positions?.length ? RepertoireStore.shared.positions() : [],
          progress.ready,
        ]),
      ));
    const [cards, games, positions] =
      stored && !(stored instanceof StorageError) ? stored : [[], [], []];
    const openings = cardsAmong(positions);
    this.steps = plan ? stepsOf(plan, { cards, openings, progress, games }) : [];
    if (plan && this.steps.some(({ done }) => done > 0)) progress.noteDay(plan.day);
    redraw();
  }

  /** @param {Minutes} minutes */
  async start(minutes) {
    if (this.isPlanning) return;
    this.isPlanning = true;
    this.#context.redraw();
    try {
      saveProfile({ plan: await makePlan(this.#context, this.progress, minutes) });
      await this.read();
    } finally {
      this.isPlanning = false;
    }
    this.#context.go(this.next?.address ?? addressOf("today"));
  }

  /** @param {string} name What is left of that step is passed over. */
  skip(name) {
    const { plan } = this;
    if (plan && !plan.skipped.includes(name))
      saveProfile({ plan: { ...plan, skipped: [...plan.skipped, name] } });
    return this.read();
  }

  /** Play knows nothing of Today, so the way back from its game is a notice. */
  watchForGame() {
    const { library, ui, go } = this.#context;
    const isPlayed = () => this.steps.some(({ name, isOver }) => name === "game" && isOver);
    const known = this.read();
    library.listen(async ({ ids }) => {
      await known;
      if (!this.plan || isPlayed() || ids.length !== 1) return;
      const record = await orFailure(library.get(ids[0]));
      if (
        record instanceof StorageError ||
        record?.summary.kind !== "computer" ||
        record.summary.playing
      )
        return;
      await this.read();
      if (!isPlayed()) return;
      const act = () => go(addressOf("today"));
      ui.inform(t(this.isDone ? "allDone" : "gameDone"), {
        label: t(this.isDone ? "seeSummary" : "goOn"),
        act,
      });
    });
  }
}
