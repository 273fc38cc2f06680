/** @import { Shape } from "../../api/malpan.js" */
/** @import { Ui } from "../../services/context.js" */
/** @import { Change, Edit } from "../../services/studies/study.js" */
/** @import { StudySession } from "../../services/studies/study-session.js" */
/** @import { Glyph } from "./glyph-names.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { describeArrival, soundOfMove } from "../../services/games/position.js";
import { changedTags, detailsForm } from "./details.js";
import { toggled } from "./glyph-names.js";
import { t } from "./words.js";

/** @type {Shape["colour"][]} */
const PENS = ["green", "red", "blue", "yellow"];

/** All that the player can change in the game, at the move on show. */
export class Editor {
  /** Whether choosing squares draws, in place of moving. */
  isDrawing = false;
  pen = PENS[0];
  #ui;
  #session;
  #onChange;
  #isBefore = false;
  /**
   * The comment as it has been typed. The engine tidies it, which must not happen under the caret.
   *
   * @type {string | null}
   */
  #draft = null;

  /**
   * @param {Ui} ui
   * @param {StudySession} session
   * @param {(change?: Change | null, typed?: boolean) => void} onChange
   */
  constructor(ui, session, onChange) {
    this.#ui = ui;
    this.#session = session;
    this.#onChange = onChange;
  }

  get #study() {
    return this.#session.study;
  }

  get #position() {
    return this.#study.tree.position(this.#study.id);
  }

  /** Which of the move's two comments is in the box. */
  get field() {
    return this.#isBefore && this.#study.node.move ? "commentBefore" : "comment";
  }

  get comment() {
    return this.#draft ?? this.#study.node[this.field];
  }

  dropDraft() {
    this.#draft = null;
  }

  /** @param {string[]} moves */
  play(moves) {
    if (this.#edit(moves.map((move) => ({ kind: "play", move }))) === "refused") return;
    const position = this.#position;
    this.#ui.announce(describeArrival(position));
    this.#ui.sound(soundOfMove(position));
  }

  /** @param {"promote" | "makeMainLine"} kind */
  raise(kind) {
    if (this.#edit([{ kind }]) === "made") this.#ui.announce(t("raised", { kind }));
  }

  remove() {
    const move = this.#study.node.move?.san ?? "";
    if (this.#edit([{ kind: "remove" }]) === "made") this.#ui.inform(t("moveDeleted", { move }));
  }

  undo() {
    if (this.#study.undos === 0) return;
    this.#ui.clearNotice();
    this.#onChange(this.#session.undo());
    this.#ui.announce(describeArrival(this.#position));
  }

  /** @param {string} text */
  type(text) {
    this.#draft = text;
    this.#edit([{ kind: "annotate", notes: { [this.field]: text } }], true);
  }

  toggleBefore() {
    this.#isBefore = !this.#isBefore;
    this.#onChange();
  }

  /** @param {Glyph} glyph */
  toggleGlyph(glyph) {
    const { nags, move } = this.#study.node;
    if (move) this.#edit([{ kind: "annotate", notes: { nags: toggled(nags, glyph, move.side) } }]);
  }

  toggleDrawing() {
    this.isDrawing = !this.isDrawing;
    if (this.isDrawing) this.#ui.announce(t("howToDraw"));
    this.#onChange();
  }

  nextPen() {
    this.pen = PENS[(PENS.indexOf(this.pen) + 1) % PENS.length];
    this.#onChange();
  }

  /** @param {Shape} shape */
  draw(shape) {
    const shapes = this.#study.shapesWith(shape);
    if (this.#edit([{ kind: "annotate", notes: { shapes } }]) === "refused") return;
    const kind = shape.from === shape.to ? "ring" : "arrow";
    this.#ui.announce(t(shapes.includes(shape) ? "drawn" : "rubbedOut", { ...shape, kind }));
  }

  /** The form is withdrawn if another tab's version of the game arrives. */
  editDetails() {
    const study = this.#study;
    const form = detailsForm(study.tree, { fixedResult: this.#session.wasPlayedHere });
    this.#ui.fillIn(
      () => (this.#study === study ? form : null),
      (values) => {
        const changed = changedTags(form, values);
        if (!changed) return t("badDate");
        this.#edit(changed.map(([name, value]) => ({ kind: "setTag", name, value })));
      },
    );
  }

  /**
   * @param {Edit[]} edits
   * @returns {"refused" | "made" | "copied"}
   */
  #edit(edits, typed = false) {
    const study = this.#study;
    const refusal = catchEngineError(() => this.#onChange(this.#session.edit(edits, typed), typed));
    if (refusal) {
      this.#ui.warn(refusal.message);
      return "refused";
    }
    if (this.#study === study) {
      this.#ui.clearNotice();
      return "made";
    }
    this.#ui.inform(t(edits[0].kind === "play" ? "playedInCopy" : "editedInCopy"));
    return "copied";
  }
}
