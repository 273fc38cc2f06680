/** @import { PlayedMove, SearchResult, TreePosition } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Line } from "../../services/games/line.js" */
import { scoreOf } from "../../services/games/glyphs.js";
import { movesOf } from "../../services/games/line.js";
import { saveSetting, setting } from "../../services/storage/settings.js";
import { t } from "./words.js";

/** A worker hears nothing while it searches, so it searches in slices. In milliseconds. */
const SLICE = { first: 40, later: 150 };
/** It then rests, to spare the battery. */
const ENOUGH = { slices: 200, depth: 30 };
/** With no limit it goes on to the search's own last depth. */
const ALL = { slices: Infinity, depth: 100 };

/** The engine's best lines for the position on the analysis board. */
export class EngineLines {
  depth = 0;
  /** Whether it searches for as long as the position is on show, even in a hidden tab. */
  isEndless = false;
  /** The line that has been opened to its full length, or -1. */
  openRow = -1;
  /**
   * Null until the first answer.
   *
   * @type {{ score: string, moves: PlayedMove[] }[] | null}
   */
  lines = null;
  #context;
  /** @type {{ line: Line, position: TreePosition } | null} */
  #subject = null;
  /** The line that is being searched, as text to compare. */
  #searched = "";
  #slices = 0;
  #chance = 50;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    context.tab.on("visibilitychange", () => this.#searched && this.#search());
  }

  get isOn() {
    return setting("engine");
  }

  get count() {
    return setting("engineLines");
  }

  /** White's. It stays until the next position's is known, so that the bar does not jump. */
  get chance() {
    return this.#searched ? this.#chance : null;
  }

  toggle() {
    saveSetting("engine", !this.isOn);
    this.#update();
  }

  toggleLimit() {
    this.isEndless = !this.isEndless;
    this.#search();
    this.#context.redraw();
  }

  /** @param {number} row */
  toggleRow(row) {
    this.openRow = this.openRow === row ? -1 : row;
    this.#context.redraw();
  }

  /**
   * @param {Line} line The way to the position, so that repetitions count.
   * @param {TreePosition} position
   */
  follow(line, position) {
    // A search cannot be given a null move.
    const fromHere = { ...line, fen: position.fen, moves: [] };
    this.#subject = { line: line.moves.includes("0000") ? fromHere : line, position };
    this.#update();
  }

  rest() {
    this.isEndless = false;
    this.#subject = null;
    this.#update();
  }

  #update() {
    const searched =
      this.isOn && this.#subject ? JSON.stringify([this.#subject.line, this.count]) : "";
    this.#context.redraw();
    if (searched === this.#searched) return;
    this.#searched = searched;
    [this.#slices, this.depth, this.lines] = [0, 0, null];
    this.#search();
  }

  #search() {
    const { worker, tab, ui } = this.#context;
    const { slices, depth } = this.isEndless ? ALL : ENOUGH;
    const rests =
      this.#slices >= slices || this.depth >= depth || (tab.isHidden && !this.isEndless);
    if (!this.#subject || !this.#searched || rests) return worker.want(null);
    const { line, position } = this.#subject;
    const resume = this.#slices > 0;
    const movetime = resume ? SLICE.later : SLICE.first;
    worker.want({
      task: { search: { ...line, lines: this.count, movetime, resume } },
      onResult: (/** @type {SearchResult} */ result) => {
        this.#slices++;
        const isLonger = result.pv.length > (this.lines?.[0]?.moves.length ?? 0);
        if (result.depth > this.depth || isLonger || !resume) this.#take(result, position);
        if (result.bestMove) this.#search();
      },
      onFailure: () => {
        this.#searched = "";
        ui.warn(t("engineFailed"), { label: t("tryAgain"), act: () => this.#update() });
      },
    });
  }

  /**
   * @param {SearchResult} result
   * @param {TreePosition} position
   */
  #take({ depth, lines, score }, { rules, fen, turn }) {
    const { malpan, redraw } = this.#context;
    const chance = "mate" in score ? 100 * Number(score.mate > 0) : malpan.gauge(score).winChance;
    this.#chance = turn === "white" ? chance : 100 - chance;
    this.depth = depth;
    // A slice that ends as a lone line proves better than it looked has only that line's beginning.
    const shown = this.lines?.[0]?.moves.map(({ uci }) => uci) ?? [];
    const whole = (/** @type {string[]} */ pv) =>
      this.count === 1 && pv.every((move, ply) => move === shown[ply]) ? shown : pv;
    this.lines = lines.map((each) => ({
      score: scoreOf(each.score, turn),
      moves: movesOf(malpan, { rules, fen, moves: whole(each.pv) }),
    }));
    redraw();
  }
}
