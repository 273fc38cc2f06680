/** @import { Side } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
/** @import { RepertoireController } from "./controller.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { OTHER_SIDE, readSide } from "../../services/base/sides.js";
import { ownGames } from "../../services/explorer/own-games.js";
import { MOST_POSITIONS } from "../../services/repertoire/edits.js";
import { FEWEST_GAMES, habitsOf } from "../../services/repertoire/habits.js";
import { PgnImport } from "../../services/repertoire/pgn-import.js";
import { describeTrouble, StorageError } from "../../services/storage/failure.js";
import { t } from "./words.js";

const FAULTS_SHOWN = 3;

/** Takes many moves into the repertoire at once, or all of them out. */
export class Transfer {
  isBusy = false;
  #context;
  #screen;

  /**
   * @param {Context} context
   * @param {RepertoireController} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#screen = screen;
  }

  /** @param {File[]} files Pasted text is a file with no name. */
  importPgn(files) {
    return this.#work(async () => {
      if (files.length === 0) return;
      let found = await this.#read(files);
      const side = await this.#sideFor(found);
      if (!side) return;
      if (side !== this.#screen.side) {
        this.#screen.showSide(side);
        found = await this.#read(files);
      }
      await this.#take(found);
    });
  }

  exportPgn() {
    const { repertoire, side } = this.#screen;
    const { ui } = this.#context;
    const notes = repertoire.positions.flatMap((epd) =>
      repertoire.movesAt(epd).map((notes) => [`${epd} ${notes.move}`, notes]),
    );
    const refusal = catchEngineError(() => {
      const pgn = repertoire.graph.pgn(t("repertoireOf", { side }), Object.fromEntries(notes));
      ui.download(`malpan-repertoire-${side}.pgn`, [pgn, "\n"]);
    });
    if (refusal) ui.warn(refusal.message);
  }

  takeFromGames() {
    return this.#work(async () => {
      const { repertoire, editor } = this.#screen;
      const games = await ownGames(this.#context, repertoire.side);
      if (this.#screen.repertoire !== repertoire) return;
      if (!games) return this.#context.ui.warn(t("gamesUnread"));
      const edits = habitsOf(repertoire, games);
      const size = repertoire.sizeAfter(edits);
      if (size > MOST_POSITIONS) return this.#refuseSize();
      const count = size - repertoire.positions.length;
      editor.apply(edits, t("takenFromGames", { count, games: FEWEST_GAMES }));
    });
  }

  /** @param {() => Promise<unknown>} work */
  async #work(work) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#context.redraw();
    try {
      await work();
    } finally {
      this.isBusy = false;
      this.#context.redraw();
    }
  }

  /** @param {File[]} files */
  async #read(files) {
    const found = new PgnImport(this.#context.malpan, this.#screen.repertoire);
    for (const file of files) if (!found.isTooLarge) await found.read(file);
    return found;
  }

  /**
   * @param {PgnImport} found A repertoire branches at the opponent's moves.
   * @returns {Promise<Side | null>}
   */
  async #sideFor(found) {
    const { side } = this.#screen;
    const other = OTHER_SIDE[side];
    if (found.isTooLarge || found.branchesOf(side) < 2 + 3 * found.branchesOf(other)) return side;
    const answer = await this.#context.ui.ask(() => ({
      title: t("looksLike", { side: other }),
      text: t("looksLikeText", { side }),
      answers: { [other]: t("importAs", { side: other }), [side]: t("importAs", { side }) },
    }));
    return readSide(answer) ?? null;
  }

  #refuseSize() {
    this.#context.ui.warn(t("tooLarge", { most: MOST_POSITIONS }));
  }

  /** @param {PgnImport} found */
  async #take(found) {
    const { repertoire, checks } = this.#screen;
    const { ui } = this.#context;
    const { edits, faults, starts, otherRules, nullMoves } = found;
    if (found.sizeWith(repertoire) > MOST_POSITIONS) return this.#refuseSize();
    const [before, ownBefore] = [movesIn(repertoire), ownMovesIn(repertoire)];
    const { changes } = repertoire.edit(edits);
    this.#screen.refresh();
    // A large one takes seconds, and is too much for the journal.
    const failure = await this.#screen.whenSaved();
    const reached = new Set(repertoire.positions);
    /** @type {(key: Parameters<typeof t>[0], count: number) => string | false} */
    const counted = (key, count) => count > 0 && t(key, { count });
    const troubles = [
      failure instanceof StorageError && changes > 0 && describeTrouble(failure.trouble),
      counted("startsElsewhere", starts.filter((epd) => !reached.has(epd)).length),
      counted("otherRules", otherRules),
      counted("nullMoves", nullMoves),
      ...faults.slice(0, FAULTS_SHOWN),
      counted("moreFaults", faults.length - FAULTS_SHOWN),
    ].filter(Boolean);
    const added = { count: movesIn(repertoire) - before, own: ownMovesIn(repertoire) - ownBefore };
    const said = [
      edits.length > 0 ? t("imported", added) : t("noMovesIn"),
      changes > 0 && counted("conflictsFound", checks.conflicts.length),
      ...troubles,
    ];
    const undo = { label: t("undo"), act: () => this.#screen.editor.undo() };
    const tell = troubles.length > 0 || edits.length === 0 ? ui.warn : ui.inform;
    tell(said.filter(Boolean).join(" "), changes > 0 ? undo : undefined);
  }
}

/** @type {(repertoire: Repertoire, positions?: string[]) => number} */
const movesIn = (repertoire, positions = repertoire.positions) =>
  positions.reduce((count, epd) => count + repertoire.movesAt(epd).length, 0);

/** @param {Repertoire} repertoire The heading counts only these, so a notice names them too. */
const ownMovesIn = (repertoire) => movesIn(repertoire, repertoire.ownPositions);
