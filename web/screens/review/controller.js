/** @import { Side } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { Pane } from "./place.js" */
/** @import { Summary } from "./summary.js" */
import { DepartureController } from "../../components/departure/controller.js";
import { addressOf } from "../../services/base/address.js";
import { describeArrival, flipFrom, mainNodesOf } from "../../services/games/position.js";
import { wordsOf } from "../../services/review/saying.js";
import { Cursor } from "./cursor.js";
import { makeCards } from "./make-cards.js";
import { placeIn, savePlace } from "./place.js";
import {
  newsOf,
  obstacleOf,
  sayingBeforeReview,
  sayingOfGame,
  sayingOfMove,
  sayingWhileDeepening,
} from "./sayings.js";
import { Subject } from "./subject.js";
import { summaryOf } from "./summary.js";
import { t } from "./words.js";

/** A game of the library, with what the coach says of it. */
export class ReviewController {
  context;
  subject;
  departure;
  /**
   * Null while there is nothing to review.
   *
   * @type {Cursor | null}
   */
  cursor = null;
  /** @type {Side} */
  bottom = "white";
  /** @type {Pane} */
  pane = "summary";
  /** @type {Summary | null} */
  summary = null;
  /** @type {ReturnType<typeof mainNodesOf>} */
  nodes = [];

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.departure = new DepartureController(context);
    this.subject = new Subject(context, {
      onChange: (change) => this.#follow(change),
      onReviewed: (game) => this.#tellOf(game),
    });
  }

  get isBusy() {
    return !this.subject.queue.isEmpty;
  }

  /** @returns {Saying} */
  get saying() {
    const { subject, cursor } = this;
    if (!cursor?.game.review) {
      const actions = { start: () => this.start(), cancel: () => this.cancel() };
      return obstacleOf(subject) ?? sayingBeforeReview(subject, actions);
    }
    if (this.pane === "summary" || cursor.ply === 0) {
      return subject.isDeepening
        ? sayingWhileDeepening(() => this.cancel())
        : sayingOfGame(cursor.game);
    }
    return sayingOfMove(cursor, {
      retry: () => this.retry([cursor.ply - 1]),
      showLine: (line) => {
        cursor.showLine(line);
        this.#settle(wordsOf(this.saying));
      },
    });
  }

  /** @param {Address} address */
  async enter({ id = "", query }) {
    const { context, subject } = this;
    const isOnShow = subject.isOpen && subject.id === id;
    if (isOnShow && Object.keys(query).length === 0) return;
    this.cursor?.closeLine();
    this.cursor = null;
    this.departure.read(id);
    if (!isOnShow) await subject.open(id);
    const place = subject.game && placeIn(subject.game, query);
    context.setAddress(addressOf("review", { id }));
    if (place) ({ bottom: this.bottom, pane: this.pane } = place);
    this.#show(place?.ply ?? 0, place?.seen ?? []);
    if (!isOnShow) subject.review();
    // The coach says its piece when it arrives.
    if (!(subject.isWaiting && subject.isUnread)) this.#introduce();
  }

  leave() {
    this.cursor?.closeLine();
    this.subject.close();
  }

  reword() {
    const { subject, cursor } = this;
    subject.game?.reword();
    if (subject.obstacle === "refused" && subject.isOpen) subject.refresh();
    if (cursor) this.#show(cursor.ply, cursor.seen);
  }

  start() {
    this.context.ui.clearNotice();
    this.subject.review();
    this.#settle(wordsOf(this.saying));
  }

  deepen() {
    this.subject.deepen();
    this.pane = "summary";
    this.cursor?.closeLine();
    this.#settle(wordsOf(this.saying));
  }

  cancel() {
    this.subject.cancel();
    this.#settle(wordsOf(this.saying));
  }

  /** @param {number} ply */
  goTo(ply) {
    const { cursor } = this;
    if (!cursor) return;
    const arrival = describeArrival(cursor.goTo(ply));
    this.pane = cursor.ply === 0 ? "summary" : "coach";
    this.context.ui.clearNotice();
    this.#settle(cursor.reviewed ? `${arrival} ${wordsOf(this.saying)}` : arrival);
  }

  /** @param {Step} step */
  browse(step) {
    const ply = this.cursor?.follow(step) ?? null;
    if (ply !== null) this.goTo(ply);
  }

  /** After the last comes the first. */
  nextError() {
    const errors = this.summary?.errors ?? [];
    const from = this.pane === "summary" ? 0 : (this.cursor?.ply ?? 0);
    if (errors.length > 0) this.goTo((errors.find((place) => place >= from) ?? errors[0]) + 1);
  }

  /** @param {Pane} pane */
  toggle(pane) {
    this.pane = this.pane === pane ? "coach" : pane;
    this.cursor?.closeLine();
    this.context.ui.clearNotice();
    this.#settle();
  }

  flip() {
    this.bottom = flipFrom(this.context.ui, this.bottom);
    this.#settle();
  }

  /** @param {number[]} places */
  retry(places) {
    const seen = places.filter((place) => this.cursor?.seen.has(place));
    const query = { moves: places.join(), seen: seen.join() || null };
    this.context.go(addressOf("practice", { id: this.subject.id, ...query }));
  }

  makeCards() {
    return makeCards(this.context, this.subject, (side) => {
      this.bottom = side;
      this.#settle();
    });
  }

  analyse() {
    const { id, game } = this.subject;
    // A game in progress is not to be changed from the analysis board.
    const which = game?.record.summary.playing ? { copy: id } : { id };
    this.context.go(
      addressOf("analysis", { ...which, ply: this.cursor?.ply, bottom: this.bottom }),
    );
  }

  /** For a player who tries to move a piece. */
  explainBoard() {
    this.context.ui.inform(t("boardIsStill"), { label: t("analyse"), act: () => this.analyse() });
  }

  /**
   * @param {number} ply
   * @param {Iterable<number>} seen
   */
  #show(ply, seen) {
    const game = this.subject.obstacle ? null : this.subject.game;
    this.cursor?.closeLine();
    this.cursor = game && new Cursor(this.context, game, ply, seen);
    this.summary = game && summaryOf(game);
    this.nodes = game ? mainNodesOf(game.tree) : [];
    this.#settle();
  }

  /** @param {string} [words] */
  #settle(words) {
    const { cursor, bottom, pane, context } = this;
    if (cursor) savePlace(cursor.game, { ply: cursor.ply, bottom, pane, seen: [...cursor.seen] });
    if (words) context.ui.announce(words);
    context.redraw();
  }

  #introduce() {
    const review = this.cursor?.game.review;
    const news = review && this.pane === "summary" ? `${newsOf(review)} ` : "";
    this.context.ui.announce(news + wordsOf(this.saying), { after: true });
  }

  /** @param {"moves" | "review" | "details"} change */
  #follow(change) {
    const { cursor, subject, context } = this;
    const isFresh = change === "review" && subject.isUnderReview;
    if (isFresh && subject.isOpen) this.pane = "summary";
    this.#show(cursor?.ply ?? 0, (change !== "moves" && cursor?.seen) || []);
    if (!subject.isOpen || change === "details") return;
    if (change === "moves" && cursor && this.cursor) return context.ui.inform(t("movesChanged"));
    if (change === "moves" && !cursor) subject.review();
    this.#introduce();
  }

  /** @param {ReviewedGame} game */
  #tellOf({ review, record: { id } }) {
    const { subject, context } = this;
    if (!review || (subject.isOpen && subject.id === id)) return;
    const act = () => context.go(addressOf("review", { id, ply: 0 }));
    context.ui.inform(newsOf(review), { label: t("seeReview"), act });
  }
}
