/** @import { Side } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Repertoires } from "../../services/repertoire/repertoires.js" */
/** @import { Saying } from "../../services/review/saying.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { readSide, SIDES } from "../../services/base/sides.js";
import { whenOf } from "../../services/cards/overview.js";
import { ownRating } from "../../services/explorer/own-rating.js";
import { Progress } from "../../services/progress/progress.js";
import { nearestTo } from "../../services/rating/rating.js";
import { isUnseen } from "../../services/repertoire/cards.js";
import { noteDepartures } from "../../services/repertoire/departures.js";
import { openRepertoires } from "../../services/repertoire/repertoires.js";
import { wordsOf } from "../../services/review/saying.js";
import { orFailure } from "../../services/storage/failure.js";
import { profile } from "../../services/storage/profile.js";
import { addressAfter, todaysPlan } from "../../services/today/standing.js";
import { LineDrill } from "./line.js";
import { Round } from "./round.js";
import { t } from "./words.js";

/** Drills the repertoires, a line at a time. */
export class DrillController {
  /** @type {LineDrill | null} */
  drill = null;
  /** @type {Round | null} */
  round = null;
  hasFailed = false;
  /** @type {Side | null} Both are drilled without one. */
  side = null;
  isForToday = false;
  /** How many moves are due. */
  left = 0;
  #context;
  /** @type {Repertoires | null} */
  #repertoires = null;
  #rating = 0;
  /** @type {string[]} */
  #from = [];
  #turn = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** What is said when no line is left. */
  get rest() {
    const { cards = [], tally } = this.round ?? {};
    const unseen = cards.filter(isUnseen).length;
    const next = cards.reduce((due, { schedule }) => Math.min(due, schedule?.due ?? due), Infinity);
    const texts = [
      tally?.asked ? t("rightOf", tally) : "",
      next > Date.now() && next < Infinity ? t("nextDue", { when: whenOf(next) }) : "",
      unseen > 0 ? t("unseen", { count: unseen }) : "",
    ];
    const isEmpty = cards.length === 0;
    const heading = t(isEmpty ? "noLines" : tally?.asked ? "drillDone" : "nothingDue");
    const text = isEmpty ? t("noLinesText") : texts.filter(Boolean).join(" ");
    return { heading, text, isEmpty, hasUnseen: unseen > 0 };
  }

  /** @param {Address} address */
  enter({ id, query }) {
    this.leave();
    this.side = readSide(id) ?? null;
    this.isForToday = query.today !== undefined;
    this.#from = query.from?.split(",").filter(Boolean) ?? [];
    // The coach may have to be downloaded, and the screen is shown meanwhile.
    this.load();
  }

  leave() {
    this.#turn++;
    this.drill?.close();
    this.drill = this.round = null;
  }

  reword() {
    this.drill?.exercise.reword();
  }

  async load() {
    const context = this.#context;
    const turn = ++this.#turn;
    this.hasFailed = false;
    context.redraw();
    const repertoires = await openRepertoires(context);
    if (repertoires) {
      [this.#rating] = await Promise.all([
        ownRating(context, repertoires.coach),
        repertoires.loadBook(),
        orFailure(noteDepartures(context)),
      ]);
    }
    if (turn !== this.#turn) return;
    this.#repertoires = repertoires;
    this.hasFailed = !repertoires;
    if (!repertoires) return context.redraw();

    const chosen = (this.side ? [this.side] : SIDES).map((side) => repertoires.bySide[side]);
    const refusal = catchEngineError(() =>
      context.malpan.createTree({ moves: this.#from }).dispose(),
    );
    this.round = new Round(chosen, {
      rating: profile().opposition ?? this.#rating,
      from: refusal ? [] : this.#from,
      plan: this.isForToday ? todaysPlan() : null,
    });
    this.#advance();
    if (refusal) context.ui.warn(refusal.message);
  }

  /** @returns {Saying | undefined} */
  saying() {
    const { drill } = this;
    if (drill?.isBeginning) return { heading: t("knownBeginning") };
    const saying = drill?.exercise.saying();
    if (!saying || !drill?.exercise.isOver) return saying;
    const offers = [{ label: t("editLine"), act: () => this.edit() }];
    return { ...saying, offers };
  }

  next() {
    const { drill, round } = this;
    if (drill && !drill.exercise.isOver) round?.skip(drill.line, drill.ply);
    this.#context.ui.clearNotice();
    this.#advance();
  }

  learnAnother() {
    if (this.round) this.round.extraLines = 1;
    this.#advance();
  }

  drillAhead() {
    this.round?.goAhead();
    this.#advance();
  }

  playOn() {
    if (!this.drill) return;
    const { malpan, go } = this.#context;
    const { lastFen: fen, line } = this.drill;
    const vs = nearestTo(malpan.characters(), this.#rating).name;
    go(addressOf("play", { new: true, fen, vs, as: line.repertoire.side }));
  }

  edit() {
    if (!this.drill) return;
    const { repertoire, moves } = this.drill.line;
    this.#context.go(addressOf("repertoire", { side: repertoire.side, moves: moves.join() }));
  }

  #advance() {
    const { round } = this;
    const context = this.#context;
    if (!round || !this.#repertoires) return;
    const line = round.next();
    this.drill?.close();
    this.drill =
      line &&
      new LineDrill(context, this.#repertoires.coach, line, (ply, showing) => {
        round.grade(line, ply, showing);
        Progress.of(context.redraw).noteDay();
        this.left = round.left;
      });
    this.left = round.left;
    context.ui.focusBoard();
    context.redraw();
    if (line) return;
    const { heading, text } = this.rest;
    if (this.isForToday) this.#goOnWithToday();
    else context.ui.announce(wordsOf({ heading, texts: [text] }), { after: true });
  }

  /** Today reads from storage how far it has got. */
  async #goOnWithToday() {
    const turn = this.#turn;
    await this.#repertoires?.whenSaved();
    if (turn === this.#turn) this.#context.go(addressAfter("lines"), { replace: true });
  }
}
