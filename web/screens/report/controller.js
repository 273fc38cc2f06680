/** @import { Topic } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Reading } from "../../services/report/read-report.js" */
import { addressOf } from "../../services/base/address.js";
import { isWithin } from "../../services/base/days.js";
import { SPEEDS, speedOf } from "../../services/games/speeds.js";
import { drillOf, themeOf } from "../../services/report/drills.js";
import { FindingsIndex } from "../../services/report/findings-index.js";
import { myGames } from "../../services/report/my-games.js";
import { drawCards } from "../../services/report/new-cards.js";
import { readReport } from "../../services/report/read-report.js";
import { Backlog } from "../../services/review/backlog.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { listenToProfile, profile } from "../../services/storage/profile.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { Examples } from "./examples.js";
import { figureAt } from "./figures.js";

export const NO_FILTER = { from: "", to: "", speed: "" };

/** Between two readings while games come in, in milliseconds. A slow reading makes it longer. */
const GATHER = 1000;
const CARDS_TO_TRAIN = 8;
const ROWS_AT_ONCE = 20;

/** @param {any} stored What the tab has kept. */
function filterOf(stored) {
  const [from, to] = [stored?.from, stored?.to].map((day) => (typeof day === "string" ? day : ""));
  return { from, to, speed: SPEEDS.find((each) => each === stored?.speed) ?? "" };
}

/** The report on the player's games, and what is behind each of its figures. */
export class ReportController {
  /** @type {Reading | null} */
  reading = null;
  /** @type {"loading" | "offline" | "unreadable" | "noGames"} Why there is none. */
  delay = "loading";
  filter = filterOf(tabState().reportFilter);
  showsFilters = false;
  /** How many of the player's games pass the filter, reviewed or not. */
  matching = 0;
  /** The topic whose course over time is shown. The first priority if empty. */
  charted = "";
  showsAllOpenings = false;
  /** How many of an opened figure's games or positions are drawn. */
  rows = ROWS_AT_ONCE;
  /** The address of the figure that was opened last, so that the way back finds it. */
  placeAddress = "";
  /** The example that the report was left by, on the visit after that. */
  exampleKey = "";
  backlog;
  examples;
  #context;
  /** @type {Pick<Address, "id" | "query"> | null} Null while another screen is on show. */
  #address = null;
  /** @type {Coach | null} */
  #coach = null;
  #leftBy = "";
  #turn = 0;
  #timer = 0;
  #lastTook = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.backlog = Backlog.of(context);
    this.examples = new Examples(context);
    const readSoon = () => {
      // An opened figure's list must not move under the player's hand.
      if (!this.#address || (this.#address.id && this.figure)) return;
      this.#timer ||= setTimeout(() => this.read(), Math.max(GATHER, 10 * this.#lastTook));
    };
    FindingsIndex.of(context).listen(readSoon);
    context.library.listenToFinished(readSoon);
    listenToProfile(readSoon);
  }

  /** What the address opens, if it is not the report itself. */
  get figure() {
    const [address, reading] = [this.#address, this.reading];
    return address?.id && reading ? figureAt(reading.report, address.id, address.query) : null;
  }

  /** @param {Address} address */
  async enter({ id, query }) {
    const wasOnShow = this.#address !== null;
    const address = addressOf("report", { id, ...query });
    if (id && address !== this.placeAddress) this.rows = ROWS_AT_ONCE;
    if (id) this.placeAddress = address;
    else if (!wasOnShow) this.placeAddress = "";
    [this.exampleKey, this.#leftBy] = [this.#leftBy, ""];
    this.#address = { id, query };
    if (!this.figure) this.read();
    else if (wasOnShow) this.#context.ui.announce(this.figure.label);
    if (wasOnShow && id) this.#context.ui.focusBoard();
  }

  leave() {
    this.#address = null;
    this.#turn++;
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  reword() {
    this.examples.forget();
    if (this.#address) this.read();
    else this.reading = null;
  }

  async read() {
    const { library, coach: loader, redraw, setAddress } = this.#context;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const turn = ++this.#turn;
    const all = await orFailure(myGames(library));
    const hasGames = !(all instanceof StorageError) && all.length > 0;
    const coach = hasGames ? (this.#coach ?? (await loader.load().catch(() => null))) : null;
    if (turn !== this.#turn) return;
    if (all instanceof StorageError) return this.#rest("unreadable");
    if (!coach) return this.#rest(hasGames ? "offline" : "noGames");
    this.#coach = coach;

    const began = performance.now();
    const { speed } = this.filter;
    const games = all.filter(
      ({ entry }) =>
        isWithin(entry.date, this.filter) && (!speed || speed === speedOf(coach, entry)),
    );
    const reading = await readReport(this.#context, coach, games);
    if (turn !== this.#turn) return;
    this.#lastTook = performance.now() - began;
    [this.reading, this.matching] = [reading, games.length];
    if (this.#address?.id && !this.figure) {
      this.#address = { query: {} };
      setAddress(addressOf("report"));
    }
    redraw();
    // To open the report is to ask for the reviews, unless they have been paused.
    if (profile().reviewing === null) this.backlog.turn(true);
    else if (this.backlog.total !== all.length) this.backlog.read();
  }

  /** @param {Partial<typeof NO_FILTER>} changes */
  async narrow(changes) {
    this.filter = { ...this.filter, ...changes };
    saveTabState({ reportFilter: this.filter });
    await this.read();
    if (this.reading) this.#context.ui.announce(this.reading.report.text);
  }

  /** @param {Partial<Pick<ReportController, "charted" | "showsAllOpenings" | "showsFilters">>} changes */
  show(changes) {
    Object.assign(this, changes);
    this.#context.redraw();
  }

  showMore() {
    this.rows += ROWS_AT_ONCE;
    this.#context.redraw();
  }

  /** @param {string} key */
  noteExample(key) {
    this.#leftBy = key;
  }

  /** @param {string} address */
  open(address) {
    this.#context.go(address);
  }

  /** @param {Topic} topic */
  async train({ id, examples }) {
    const [coach, reading, address] = [this.#coach, this.reading, this.#address];
    const { go } = this.#context;
    const drill = drillOf(id);
    if (drill === "endgames") return go(addressOf("endgames"));
    if (drill !== "cards" || !coach || !reading)
      return go(addressOf("puzzles", { theme: themeOf(id) }));
    const drawn = await orFailure(
      drawCards(this.#context, coach, reading, { examples, count: CARDS_TO_TRAIN }),
    );
    if (address !== this.#address) return;
    const cards = drawn instanceof StorageError ? [] : [...drawn.fresh, ...drawn.practised];
    if (cards.length === 0) return go(addressOf("puzzles", { theme: themeOf(id) }));
    go(addressOf("practice", { cards: cards.slice(0, CARDS_TO_TRAIN).join() }));
  }

  /** @param {ReportController["delay"]} delay */
  #rest(delay) {
    [this.delay, this.reading] = [delay, null];
    this.#context.redraw();
  }
}
