/** @import { Side } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { Repertoires } from "../../services/repertoire/repertoires.js" */
import { ExplorerController } from "../../components/explorer/controller.js";
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { OTHER_SIDE, readSide } from "../../services/base/sides.js";
import { ownRating } from "../../services/explorer/own-rating.js";
import { hasMoves } from "../../services/games/pgn-file.js";
import { describeArrival, flipFrom, soundOfMove } from "../../services/games/position.js";
import { loadOpenings } from "../../services/openings/names.js";
import { noteDepartures } from "../../services/repertoire/departures.js";
import { openRepertoires } from "../../services/repertoire/repertoires.js";
import { orFailure } from "../../services/storage/failure.js";
import { profile, saveProfile } from "../../services/storage/profile.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { Adviser } from "./adviser.js";
import { lineAskedFor } from "./arrival.js";
import { Checks } from "./checks.js";
import { Cursor, factsOf, playedOf } from "./cursor.js";
import { Editor } from "./editor.js";
import { Games } from "./games.js";
import { gapsOf } from "./gaps.js";
import { Transfer } from "./transfer.js";
import { t } from "./words.js";

export const TABS = /** @type {const} */ (["moves", "explorer", "gaps", "checks", "games"]);
/** @typedef {(typeof TABS)[number]} Tab */

/** One colour's repertoire on a board: where it stands, with the parts that change or judge it. */
export class RepertoireController {
  /** Until then there is no repertoire, and there are no facts. */
  isReady = false;
  hasFailed = false;
  /** @type {Side} */
  side;
  #isFlipped = false;
  /** @type {Tab} */
  tab;
  ownRating = 0;
  cursor = new Cursor();
  editor;
  transfer;
  adviser;
  checks;
  games;
  explorer;
  context;
  /** @type {Repertoires | null} */
  #repertoires = null;
  /** @type {ReturnType<typeof factsOf> | null} */
  #facts = null;
  /** @type {{ key: string, gaps: ReturnType<typeof gapsOf> } | null} */
  #gaps = null;
  /** @type {Address["query"]} */
  #query;
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    const kept = Object(tabState().repertoire);
    this.context = context;
    this.side = readSide(kept.side) ?? "white";
    this.tab = TABS.find((name) => name === kept.tab) ?? "moves";
    this.#query = typeof kept.moves === "string" ? { moves: kept.moves } : {};
    this.editor = new Editor(context, this);
    this.transfer = new Transfer(context, this);
    this.adviser = new Adviser(context, this);
    this.checks = new Checks(context, this);
    this.games = new Games(context);
    this.explorer = new ExplorerController(context);
  }

  get isBusy() {
    return this.transfer.isBusy;
  }

  get repertoire() {
    return /** @type {Repertoires} */ (this.#repertoires).bySide[this.side];
  }

  get coach() {
    return /** @type {Repertoires} */ (this.#repertoires).coach;
  }

  get facts() {
    return /** @type {ReturnType<typeof factsOf>} */ (this.#facts);
  }

  /** Of the opponents that are prepared for. */
  get rating() {
    return profile().opposition ?? this.ownRating;
  }

  /** Null without the book. */
  get gaps() {
    if (!this.#repertoires?.hasBook) return null;
    const { repertoire, rating } = this;
    const key = [this.side, repertoire.revision, rating].join();
    if (this.#gaps?.key !== key)
      this.#gaps = { key, gaps: gapsOf(this.context.malpan, repertoire, rating) };
    return this.#gaps.gaps;
  }

  /** @param {Address} address */
  enter({ query }) {
    const side = readSide(query.side) ?? this.side;
    const { side: _, ...asked } = query;
    if (side !== this.side) this.cursor.endAt([]);
    if (side !== this.side || Object.keys(asked).length > 0) {
      [this.#query, this.tab, this.#isFlipped] = [asked, "moves", false];
    }
    this.side = side;
    this.leave();
    // The coach may have to be downloaded, and the screen is shown meanwhile.
    this.load();
  }

  leave() {
    this.#turn++;
    this.isReady = false;
    this.adviser.rest();
    this.explorer.follow(null);
    this.games.follow(null);
  }

  reword() {
    this.checks.reword();
    this.refresh();
  }

  async load() {
    const context = this.context;
    const [turn, query] = [++this.#turn, this.#query];
    this.hasFailed = false;
    context.redraw();
    const [repertoires, line] = await Promise.all([
      openRepertoires(context),
      lineAskedFor(context, query),
    ]);
    const rating = repertoires && (await ownRating(context, repertoires.coach));
    if (turn !== this.#turn) return;
    this.hasFailed = !repertoires;
    if (!repertoires) return context.redraw();

    [this.#repertoires, this.ownRating, this.#query] = [repertoires, rating ?? 0, {}];
    repertoires.onReplaced = () => this.refresh();
    this.isReady = true;
    if (Array.isArray(line)) this.cursor.endAt(line);
    this.refresh();
    context.setAddress(addressOf("repertoire"));
    context.ui.announce(describeArrival(this.facts.position), { after: true });
    if (typeof line === "string") context.ui.warn(line);
    else if (query.answer !== undefined) this.answer(this.facts.moves, query.played);
    else if (query.add !== undefined && this.facts.isSaved.includes(false))
      context.ui.inform(t("notAddedYet"), { label: t("addLine"), act: () => this.editor.add() });
    await Promise.all([this.loadBook(), loadOpenings(), orFailure(noteDepartures(context))]);
    this.refresh();
  }

  /** @type {(files: File[], text: string) => boolean} A backup, a link or a FEN goes where it does on any screen. */
  take(files, text) {
    const isPgn =
      files.length > 0
        ? files.every(({ name }) => /\.pgn$/i.test(name))
        : hasMoves(this.context.malpan, text);
    if (!isPgn || !this.isReady) return false;
    this.transfer.importPgn(files.length > 0 ? files : [new File([text], "")]);
    return true;
  }

  whenSaved() {
    return this.#repertoires?.whenSaved();
  }

  async loadBook() {
    await this.#repertoires?.loadBook();
    this.refresh();
  }

  /** @param {string} move Legal or not, as the board gives it. */
  play(move) {
    const { malpan, ui } = this.context;
    const refusal = catchEngineError(() => {
      this.goTo(playedOf(malpan, [...this.facts.moves, move]).map(({ uci }) => uci));
      ui.sound(soundOfMove(this.facts.position));
    });
    if (refusal) ui.warn(refusal.message);
  }

  /** @param {Step} step */
  browse(step) {
    const moves = this.cursor.movesAfter(step, this.repertoire);
    if (`${moves}` !== `${this.facts.moves}`) this.goTo(moves);
  }

  /**
   * @param {string[]} moves
   * @param {Tab} [tab]
   */
  goTo(moves, tab = this.tab) {
    const { ui } = this.context;
    this.cursor.goTo(moves);
    this.tab = tab;
    ui.clearNotice();
    this.refresh();
    const { commentBefore, comment } = this.editor.lastMove ?? {};
    const words = [commentBefore, describeArrival(this.facts.position), comment];
    ui.announce(words.filter(Boolean).join(" "));
  }

  /**
   * Adds a line that ends with the opponent's move, and an answer to that.
   *
   * @param {string[]} moves
   * @param {string} [played] The player's answer in a game.
   */
  answer(moves, played) {
    this.goTo(moves);
    const { isOwnTurn, choices, position } = this.facts;
    if (isOwnTurn && choices.length === 0 && position.legalMoves.length > 0) {
      this.context.ui.inform(t("findingAnswer"));
      this.adviser.answer(played);
    } else this.editor.add();
  }

  get bottom() {
    return this.#isFlipped ? OTHER_SIDE[this.side] : this.side;
  }

  flip() {
    this.#isFlipped = flipFrom(this.context.ui, this.bottom) !== this.side;
    this.context.redraw();
  }

  /** @param {Side} side */
  showSide(side) {
    this.side = side;
    this.#isFlipped = false;
    this.cursor.endAt([]);
    this.context.ui.clearNotice();
    this.refresh();
  }

  /** @param {Tab} tab */
  showTab(tab) {
    this.tab = tab;
    this.refresh();
  }

  /** @param {number | null} opposition Null for the player's own rating. */
  chooseOpposition(opposition) {
    saveProfile({ opposition });
    this.refresh();
  }

  /** Brings the board, the engine and the tab's memory into step with the repertoire. */
  refresh() {
    if (!this.isReady) return;
    const { repertoire, side, tab, rating } = this;
    const { moves } = this.cursor;
    this.#facts = factsOf(this.context.malpan, repertoire, { moves, rating });
    this.checks.recount();
    this.adviser.follow();
    this.explorer.follow(tab === "explorer" ? this.facts.position : null);
    this.games.follow(tab === "games" ? repertoire : null);
    saveTabState({ repertoire: { side, tab, moves: moves.join() } });
    this.context.redraw();
  }
}
