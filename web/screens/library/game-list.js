/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Entry } from "../../services/storage/record.js" */
/** @import { Query } from "./query.js" */
import { speedOf } from "../../services/games/speeds.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { collectionChoices } from "./collection-choices.js";
import { PositionSearch } from "./position-search.js";
import { Previews } from "./previews.js";
import { queryOf } from "./query.js";
import { Finder } from "./search.js";
import { t } from "./words.js";

const FIRST_ROWS = 50;
const MORE_ROWS = 200;

/** The games or the bin, as far as the search finds them. */
export class GameList {
  /** @type {Entry[]} */
  games = [];
  /** @type {Entry[]} */
  bin = [];
  /** @type {Entry[]} */
  found = [];
  /**
   * Those that are drawn.
   *
   * @type {Entry[]}
   */
  rows = [];
  query = queryOf(tabState().librarySearch);
  isBin = false;
  isOnShow = false;
  isUnreadable = false;
  #hasCoachFailed = false;
  previews;
  position;
  #context;
  #finder = new Finder([]);
  /** @type {ReturnType<typeof collectionChoices> | null} */
  #collections = null;
  /** @type {Coach | null} */
  #coach = null;
  #length = FIRST_ROWS;
  #reading = 0;
  #lastRead = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.previews = new Previews(context);
    this.position = new PositionSearch(context, () => this.#find());
  }

  get total() {
    return this.#finder.entries.length;
  }

  /** Whether a speed is asked for while there is no coach to tell it. Nothing is then found. */
  get lacksSpeeds() {
    return Boolean(this.query.speed) && !this.#coach;
  }

  /** Why the search cannot be done, for as long as that is so. */
  get fault() {
    return this.lacksSpeeds && this.#hasCoachFailed ? t("coachFailed") : this.position.fault;
  }

  get collections() {
    this.#collections ??= collectionChoices(this.#finder.entries);
    return this.#collections;
  }

  /** @param {Entry} entry The player's side in it, if that is known. */
  sideOf(entry) {
    return this.#finder.sideOf(entry);
  }

  /** @param {boolean} isBin */
  show(isBin) {
    if (isBin !== this.isBin) this.#length = FIRST_ROWS;
    this.isBin = isBin;
    this.isOnShow = true;
    return this.read();
  }

  hide() {
    this.isOnShow = false;
    this.previews.want([]);
  }

  async read() {
    if (!this.isOnShow) return;
    const { library } = this.#context;
    const turn = ++this.#reading;
    const lists = await orFailure(Promise.all([library.list(), library.listBin()]));
    // A later reading may have ended first.
    if (turn < this.#lastRead) return;
    this.#lastRead = turn;
    this.isUnreadable = lists instanceof StorageError;
    [this.games, this.bin] = lists instanceof StorageError ? [[], []] : lists;
    const entries = this.isBin ? this.bin : this.games;
    if (entries !== this.#finder.entries) this.#take(entries);
    await this.#fetchCoach();
    this.#find();
  }

  /** Names such as "You" are searched as they are shown. It also serves when the player's own have changed. */
  reword() {
    this.#take(this.#finder.entries);
    this.#find();
  }

  /** @param {Partial<Query>} changes */
  search(changes) {
    const rules = changes.text === undefined ? this.query.rules : "";
    this.query = { ...this.query, rules, ...changes };
    saveTabState({ librarySearch: this.query });
    this.#length = FIRST_ROWS;
    this.#find();
    if (this.lacksSpeeds) this.#fetchCoach().then(() => this.#find());
  }

  showMore() {
    this.#length += MORE_ROWS;
    this.#find();
  }

  /** @param {Entry[]} entries */
  #take(entries) {
    this.#finder = new Finder(entries);
    this.#collections = null;
  }

  /** It knows the speeds. */
  async #fetchCoach() {
    if (!this.lacksSpeeds) return;
    this.#coach = await this.#context.coach.load().catch(() => null);
    this.#hasCoachFailed = !this.#coach;
  }

  #find() {
    const coach = this.#coach;
    const { text, fits } = this.position.narrow(this.#finder.entries, this.query);
    this.found = this.#finder.find(
      { ...this.query, text },
      (entry) => (coach ? speedOf(coach, entry) : undefined),
      fits,
    );
    this.rows = this.found.slice(0, this.#length);
    if (this.isOnShow) this.previews.want(this.rows);
    this.#context.redraw();
  }
}
