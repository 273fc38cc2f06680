/** @import { Rules } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { FoundGame, GameSet } from "../../services/explorer/game-set.js" */
/** @import { RatingBook } from "../../services/explorer/rating-book.js" */
/** @import { Source } from "../../services/explorer/sources.js" */
/** @import { Findings } from "./findings.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { LibraryIndex } from "../../services/explorer/library-index.js";
import { ownRating } from "../../services/explorer/own-rating.js";
import { openRatingBook } from "../../services/explorer/rating-book.js";
import { gamesOfSource, readSource, writeSource } from "../../services/explorer/sources.js";
import { t } from "../../services/explorer/words.js";
import { ownSideOf } from "../../services/library/own-side.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { keyOfName, listenToProfile } from "../../services/storage/profile.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { Choices } from "./choices.js";
import { findInBook, findInGames } from "./findings.js";

/** How long changes to the library gather before it is read again, in milliseconds. */
const GATHER = 300;

/** What has been played in the position on show. */
export class ExplorerController {
  context;
  /** @type {{ rules: Rules, fen: string } | null} */
  position = null;
  /**
   * Null until the library has shown which to open on.
   *
   * @type {Source | null}
   */
  source = null;
  choices = new Choices([]);
  /**
   * Null while the source is being read, or if it cannot be.
   *
   * @type {Findings | null}
   */
  findings = null;
  /** Why it cannot be. */
  fault = "";
  #index;
  /** @type {RatingBook | null} */
  #book = null;
  /** @type {GameSet | null} */
  #games = null;
  /** @type {Source | null} */
  #chosen;
  /** @type {number | null} */
  #chosenRating;
  #ownRating = 0;
  #turn = 0;
  #timer = 0;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    const { source, rating } = Object(tabState().explorer);
    this.#chosen = readSource(source);
    this.#chosenRating = Number.isInteger(rating) && rating >= 0 ? rating : null;
    this.#index = LibraryIndex.of(context);
    this.#index.listen(() => this.position && context.redraw());
    context.library.listenToFinished(() => this.position && this.#readSoon());
    listenToProfile(() => this.position && this.#readSoon());
  }

  /** Null unless the source is waiting for many games to be indexed. */
  get progress() {
    return this.source?.kind === "book" ? null : this.#index.progress;
  }

  /** The lowest rating of each of the book's bands. */
  get bands() {
    return this.#book?.bands ?? [];
  }

  get band() {
    const rating = this.#chosenRating ?? this.#ownRating;
    return this.bands.filter((lowest) => lowest <= rating).at(-1) ?? 0;
  }

  /** All the source's games that have the position, in My games. */
  get gamesAddress() {
    const { rules, fen } = this.position ?? {};
    return addressOf("library", { fen, rules, source: this.source && writeSource(this.source) });
  }

  /** @param {FoundGame} game It opens at the position, seen from the side that is being studied. */
  addressOfGame({ entry, ply }) {
    const { kind, name = "" } = this.source ?? {};
    const playerSide = keyOfName(entry.white) === keyOfName(name) ? "white" : "black";
    const bottom = ownSideOf(entry) ?? (kind === "player" ? playerSide : null);
    return addressOf("analysis", { id: entry.id, ply, bottom });
  }

  /** @param {{ rules: Rules, fen: string } | null} position Null while it is not on show. */
  follow(position) {
    const before = this.position;
    this.position = position && { rules: position.rules, fen: position.fen };
    if (!position) return;
    if (position.fen !== before?.fen || position.rules !== before.rules) this.#find();
    if (!before) this.read();
  }

  /** @param {Partial<Source>} changes */
  choose(changes) {
    const { kind, side, name } = this.source ?? this.choices.firstSource();
    const isOtherKind = changes.kind !== undefined && changes.kind !== kind;
    const kept = isOtherKind ? { kind, side: side || "white", name: "" } : { kind, side, name };
    this.#chosen = /** @type {Source} */ ({ ...kept, ...changes });
    this.source = this.#chosen;
    this.#remember();
    this.#games = null;
    this.#find();
    return this.read();
  }

  /** @param {number} rating */
  chooseBand(rating) {
    this.#chosenRating = rating;
    this.#remember();
    this.#find();
    this.context.redraw();
  }

  /** Reads the library and the source afresh. What is on show stays until that is done. */
  async read() {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.fault = "";
    this.context.redraw();
    const listed = await orFailure(this.context.library.list());
    if (turn !== this.#turn) return;
    const entries = listed instanceof StorageError ? [] : listed;
    if (entries !== this.choices.entries) this.choices = new Choices(entries);
    const source = this.#chosen ?? this.choices.firstSource();
    if (source.kind !== this.source?.kind) [this.#games, this.findings] = [null, null];
    this.source = source;
    this.context.redraw();
    const fault = await (source.kind === "book" ? this.#openBook() : this.#index.update());
    if (turn !== this.#turn) return;
    this.fault = fault;
    this.#games = fault ? null : this.#index.pick(gamesOfSource(entries, source));
    this.#find();
    this.context.redraw();
  }

  async #openBook() {
    const book = await openRatingBook(this.context);
    if (!book) return t("bookMissing");
    if (this.#chosenRating === null) this.#ownRating = await ownRating(this.context, book.coach);
    this.#book = book;
    return "";
  }

  #find() {
    const { position, source } = this;
    this.findings = null;
    if (!position) return;
    const refusal = catchEngineError(() => {
      if (source?.kind !== "book")
        this.findings = this.#games && findInGames(this.#games, position);
      else this.findings = this.#book && findInBook(this.#book, this.band, position);
    });
    if (refusal || this.findings) this.fault = refusal?.message ?? "";
  }

  #remember() {
    const source = this.#chosen && writeSource(this.#chosen);
    saveTabState({ explorer: { source, rating: this.#chosenRating } });
  }

  #readSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.position && this.read(), GATHER);
  }
}
