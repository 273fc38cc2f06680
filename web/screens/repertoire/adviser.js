/** @import { PlayedMove, Review, ReviewedMove, SearchResult } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Task } from "../../services/engine/worker.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
/** @import { RepertoireController } from "./controller.js" */
import { moveOf } from "../../services/games/line.js";
import { changing } from "../../services/repertoire/edits.js";
import { isOwn } from "../../services/storage/repertoire.js";
import { t } from "./words.js";

const NODES_FOR_A_MOVE = 600_000;

/** @param {ReviewedMove} reviewed In an opening, an inaccuracy is a matter of taste. */
const isMistake = ({ judgement }) => judgement === "mistake" || judgement === "blunder";

/**
 * The engine's work while the screen is on show: first a move for a position that has none, and
 * then a look at each move of the player's, from those on the board outwards.
 */
export class Adviser {
  /** @type {PlayedMove | null} For the position on show. */
  suggestion = null;
  #context;
  #screen;
  /** What the worker is at, as text to compare. */
  #job = "";
  #suggestedFor = "";
  /** @type {{ epd: string, played?: string } | null} Its suggestion is added when it comes. */
  #answering = null;

  /**
   * @param {Context} context
   * @param {RepertoireController} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#screen = screen;
    context.tab.on("visibilitychange", () => screen.isReady && this.follow());
  }

  /**
   * Adds the line on the board, with a move after it.
   *
   * @param {string} [played] It is taken in place of the engine's, if a review would not mark it.
   */
  answer(played) {
    const { epd, position } = this.#screen.facts;
    this.#answering = { epd, played: position.legalMoves.find((move) => move === played) };
    [this.#suggestedFor, this.#job] = ["", ""];
    this.follow();
  }

  follow() {
    const { repertoire, facts } = this.#screen;
    const { epd, isOwnTurn, position } = facts;
    const isOpen =
      isOwnTurn && repertoire.movesAt(epd).length === 0 && position.legalMoves.length > 0;
    if (!isOpen || this.#answering?.epd !== epd) this.#answering = null;
    if (!isOpen || this.#suggestedFor !== epd) [this.suggestion, this.#suggestedFor] = [null, ""];
    if (isOpen && !this.suggestion) return this.#suggest();
    if (this.#context.tab.isHidden) return this.rest();

    const onBoard = facts.positions.filter((each) => isOwn(repertoire.side, each)).reverse();
    for (const each of [...onBoard, ...repertoire.ownPositions]) {
      const move = repertoire.movesAt(each).find(({ review }) => review === undefined)?.move;
      if (move) return this.#check(repertoire, each, move);
    }
    this.rest();
  }

  rest() {
    if (this.#job) this.#context.worker.want(null);
    this.#job = "";
  }

  #suggest() {
    const { epd, moves } = this.#screen.facts;
    const played = this.#answering?.played;
    const task = played
      ? { review: { moves: [...moves, played], skip: moves.length } }
      : { search: { moves, nodes: NODES_FOR_A_MOVE } };
    this.#run(task, (/** @type {Review | SearchResult} */ result) => {
      const move = "accuracy" in result ? betterOf(result.moves[0]) : result.bestMove;
      if (!move) return;
      const { position } = this.#screen.facts;
      this.suggestion = moveOf(this.#context.malpan, position, move);
      this.#suggestedFor = epd;
      if (!this.#answering) return this.follow();
      this.#screen.editor.add([...moves, move]);
    });
  }

  /**
   * @param {Repertoire} repertoire
   * @param {string} epd
   * @param {string} move
   */
  #check(repertoire, epd, move) {
    this.#run({ review: { fen: epd, moves: [move] } }, (/** @type {Review} */ { moves }) => {
      const review = isMistake(moves[0]) ? moves[0].saved : "";
      repertoire.note([changing(epd, move, (each) => ({ ...each, review }))], { isWork: false });
      this.#screen.checks.recount();
      this.follow();
    });
  }

  /**
   * @param {Task} task
   * @param {(result: any) => void} take
   */
  #run(task, take) {
    const { worker, ui, redraw } = this.#context;
    const job = JSON.stringify([this.#screen.side, task]);
    if (job === this.#job) return;
    this.#job = job;
    worker.want({
      task,
      onResult: (result) => {
        this.#job = "";
        take(result);
        redraw();
      },
      onFailure: () => {
        this.#job = "";
        ui.warn(t("coachFailed"), { label: t("tryAgain"), act: () => this.follow() });
      },
    });
  }
}

/** @param {ReviewedMove} reviewed */
const betterOf = ({ move, best, judgement }) => (judgement ? best : move);
