/** @import { PlayedMove, SearchResult, TreePosition } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
/** @import { Line } from "../../services/games/line.js" */
import { t } from "../../services/i18n/catalogue.js";
import { button, byId, element } from "../../ui/dom.js";
import { warn } from "../../ui/notice.js";
import { saveSetting, setting } from "../../services/storage/settings.js";
import { showEvaluationBar } from "../../components/table/evaluation-bar.js";
import { scoreOf } from "../../services/games/glyphs.js";
import { movesOf, numbered } from "../../services/games/line.js";

const LINES = 3;
const PLIES_SHOWN = 8;
/** A worker hears nothing while it searches, so it searches in slices. In milliseconds. */
const SLICE = { first: 40, later: 150 };
/** It then rests, to spare the battery. */
const ENOUGH = { slices: 200, depth: 30 };

/** The engine's best lines for the position on the analysis board, with its bar and its arrow. */
export class EnginePanel {
  #app;
  #rows;
  /** @type {{ line: Line, position: TreePosition } | null} */
  #subject = null;
  /** The line that is being searched, as text to compare. */
  #searched = "";
  #slices = 0;
  #depth = 0;
  #chance = 50;
  /** @type {PlayedMove[][]} */
  #lines = [];

  /**
   * @param {App} app
   * @param {(moves: string[]) => void} onPlay
   */
  constructor(app, onPlay) {
    this.#app = app;
    this.#rows = Array.from({ length: LINES }, (_, row) =>
      button("line", "…", ({ target }) => {
        const place = Number(/** @type {HTMLElement} */ (target).dataset.place ?? 0);
        const moves = this.#lines[row]?.slice(0, place + 1);
        if (moves) onPlay(moves.map(({ uci }) => uci));
      }),
    );
    byId("lines").append(...this.#rows);
    byId("engine-toggle").addEventListener("click", () => {
      saveSetting("engine", !setting("engine"));
      this.#update();
    });
    document.addEventListener("visibilitychange", () => this.#searched && this.#search());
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
    this.#subject = null;
    this.#update();
  }

  #update() {
    const on = setting("engine");
    byId("engine-toggle").ariaPressed = String(on);
    byId("lines").hidden = !on;
    const searched = on && this.#subject ? JSON.stringify(this.#subject.line) : "";
    if (searched !== this.#searched) {
      this.#searched = searched;
      [this.#slices, this.#depth, this.#lines] = [0, 0, []];
      for (const row of this.#rows) row.replaceChildren("…");
      this.#search();
    }
    this.#showOnBoard();
  }

  #search() {
    const { worker } = this.#app;
    const enough = this.#slices >= ENOUGH.slices || this.#depth >= ENOUGH.depth;
    if (!this.#subject || !this.#searched || document.hidden || enough) return worker.want(null);
    const resume = this.#slices > 0;
    const movetime = resume ? SLICE.later : SLICE.first;
    worker.want({
      task: { search: { ...this.#subject.line, lines: LINES, movetime, resume } },
      onResult: (/** @type {SearchResult} */ result) => {
        this.#slices++;
        if (result.depth > this.#depth || !resume) this.#show(result);
        if (result.bestMove) this.#search();
      },
      onFailure: () => {
        this.#searched = "";
        warn(t("computerFailed"));
      },
    });
  }

  /** @param {SearchResult} result */
  #show({ depth, lines, score }) {
    if (!this.#subject) return;
    const { malpan } = this.#app;
    const { rules, fen, turn } = this.#subject.position;
    const chance = "mate" in score ? 100 * Number(score.mate > 0) : malpan.gauge(score).winChance;
    this.#chance = turn === "white" ? chance : 100 - chance;
    this.#depth = depth;
    this.#lines = lines.map(({ pv }) =>
      movesOf(malpan, { rules, fen, moves: pv.slice(0, PLIES_SHOWN) }),
    );
    for (const [place, row] of this.#rows.entries()) {
      row.hidden = place >= lines.length;
      if (row.hidden) continue;
      const figure = scoreOf(malpan.gauge(lines[place].score).score, turn);
      const moves = this.#lines[place].flatMap((move, ply) => [
        " ",
        element("span", { "data-place": String(ply) }, numbered(move, ply)),
      ]);
      row.replaceChildren(element("strong", {}, figure), ...moves);
    }
    this.#showOnBoard();
  }

  #showOnBoard() {
    const { board, worker } = this.#app;
    const words = worker.network.isMissing ? "depthWithoutNetwork" : "depth";
    byId("depth").textContent = this.#depth > 0 ? t(words, { depth: this.#depth }) : "";
    showEvaluationBar(this.#searched ? this.#chance : null, board.bottom);
    board.suggest(this.#lines[0]?.[0] ?? null);
  }
}
