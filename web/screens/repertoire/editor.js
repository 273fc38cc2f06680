/** @import { PlayedMove } from "../../api/malpan.js" */
/** @import { Context, Offer } from "../../services/context.js" */
/** @import { Edit } from "../../services/repertoire/repertoire.js" */
/** @import { RepertoireController } from "./controller.js" */
import { numbered } from "../../services/games/line.js";
import {
  addingLine,
  changing,
  keepingOnly,
  MOST_POSITIONS,
  puttingFirst,
  removing,
} from "../../services/repertoire/edits.js";
import { isOwn } from "../../services/storage/repertoire.js";
import { playedOf } from "./cursor.js";
import { t } from "./words.js";

/** An edit that deletes more positions is asked about, since Undo ends with the tab. */
const MOST_UNASKED = 10;

/** All that the player can change in the repertoire, at the move on show. */
export class Editor {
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

  /** The last move on the board, if the repertoire has it. */
  get lastMove() {
    const { repertoire, facts } = this.#screen;
    const ply = facts.moves.length - 1;
    return ply < 0 ? undefined : repertoire.find(facts.positions[ply], facts.moves[ply]);
  }

  /** @param {string[]} [moves] The line on the board if left out. */
  add(moves = this.#screen.facts.moves) {
    const { repertoire } = this.#screen;
    const { malpan, ui } = this.#context;
    const positions = repertoire.graph.positionsAlong(moves);
    const plies = [...moves.keys()].filter((ply) => !repertoire.find(positions[ply], moves[ply]));
    if (plies.length === 0) return;
    if (repertoire.positions.length + plies.length > MOST_POSITIONS)
      return ui.warn(t("tooLarge", { most: MOST_POSITIONS }));

    const played = playedOf(malpan, moves);
    const clash = plies.find(
      (ply) =>
        isOwn(repertoire.side, positions[ply]) && repertoire.movesAt(positions[ply]).length > 0,
    );
    const added = t("added", {
      moves: plies.map((ply, place) => numbered(played[ply], place)).join(" "),
    });
    if (clash === undefined) return this.apply(addingLine(repertoire, moves), added);
    const move = numbered(played[clash]);
    this.apply(addingLine(repertoire, moves), `${added} ${t("nowTwo", { move })}`, {
      label: t("keepOnlyMove", { move }),
      act: () =>
        this.#delete([keepingOnly(positions[clash], moves[clash])], t("keptOnly", { move })),
    });
  }

  /** The last move on the board, and all that only it leads to. */
  async remove() {
    const { facts } = this.#screen;
    const ply = facts.moves.length - 1;
    if (!this.lastMove) return;
    const said = t("removed", { move: numbered(facts.played[ply]) });
    await this.#delete(
      [removing(facts.positions[ply], facts.moves[ply])],
      said,
      facts.moves.slice(0, ply),
    );
  }

  /** @param {PlayedMove} move One of the player's, on the board as it is. */
  keepOnly(move) {
    const edit = keepingOnly(this.#screen.facts.epd, move.uci);
    return this.#delete([edit], t("keptOnly", { move: numbered(move) }));
  }

  /** @param {PlayedMove} move */
  putFirst(move) {
    const edit = puttingFirst(this.#screen.facts.epd, move.uci);
    this.apply([edit], t("nowFirst", { move: numbered(move) }));
  }

  /**
   * @param {"comment" | "commentBefore"} field Of the last move.
   * @param {string} text
   */
  type(field, text) {
    const { repertoire, facts } = this.#screen;
    const move = this.lastMove?.move;
    if (!move) return;
    const epd = facts.positions[facts.moves.length - 1];
    repertoire.note([changing(epd, move, (each) => ({ ...each, [field]: text }))], {
      isWork: true,
    });
    // The field grows with its text.
    this.#context.redraw();
  }

  undo() {
    const { repertoire } = this.#screen;
    if (!repertoire.canUndo) return;
    repertoire.undo();
    this.#screen.refresh();
    this.#context.ui.inform(t("undone"));
  }

  /**
   * @param {Edit[]} edits
   * @param {string} said
   * @param {Offer} [offer] Undo if left out.
   */
  apply(edits, said, offer = { label: t("undo"), act: () => this.undo() }) {
    const { repertoire } = this.#screen;
    const { changes } = repertoire.edit(edits);
    this.#screen.refresh();
    this.#context.ui.inform(said, changes > 0 ? offer : undefined);
  }

  /**
   * @param {Edit[]} edits
   * @param {string} said
   * @param {string[]} [moves] Where the board goes.
   */
  async #delete(edits, said, moves) {
    const { repertoire } = this.#screen;
    const count = repertoire.positions.length - repertoire.sizeAfter(edits);
    if (count > MOST_UNASKED) {
      const answer = await this.#context.ui.ask(() =>
        this.#screen.repertoire === repertoire
          ? { title: t("reallyDelete", { count }), answers: { delete: t("delete") } }
          : null,
      );
      if (!answer) return;
    }
    if (moves) this.#screen.cursor.endAt(moves);
    this.apply(edits, said);
  }
}
