/** @import { Notes, TreeNode } from "../../api/malpan.js" */
import { t } from "../../services/i18n/catalogue.js";
import { button, byId, find, relabel } from "../../ui/dom.js";
import { listenToToggle } from "../../ui/view.js";
import { judgesMove, MOVE_GLYPHS, signOf } from "../../services/games/glyphs.js";

/** The comment and the glyph of the move on the board. */
export class NotesPanel {
  #comment = find("comment", HTMLTextAreaElement);
  #glyphs;
  /** @type {number[]} */
  #nags = [];
  /** @type {"comment" | "commentBefore"} */
  #field = "comment";

  /** @param {(changes: Partial<Notes>, typed: boolean) => void} onChange */
  constructor(onChange) {
    this.#glyphs = MOVE_GLYPHS.map((nag) => ({
      nag,
      control: button("quiet", signOf(nag), () => {
        const others = this.#nags.filter((each) => !judgesMove(each));
        onChange({ nags: this.#nags.includes(nag) ? others : [nag, ...others] }, false);
      }),
    }));
    byId("glyphs").prepend(...this.#glyphs.map(({ control }) => control));
    this.#comment.addEventListener("input", () => {
      onChange({ [this.#field]: this.#comment.value }, true);
    });
    listenToToggle("notes-toggle", "noting");
    byId("before-move").addEventListener("click", () => {
      this.#field = this.#field === "comment" ? "commentBefore" : "comment";
      onChange({}, false);
    });
  }

  /**
   * @param {TreeNode} node
   * @param {boolean} typing The engine tidies a comment, which must not happen under the caret.
   */
  show(node, typing) {
    const { move, nags } = node;
    this.#nags = nags;
    if (!move) this.#field = "comment";
    for (const { nag, control } of this.#glyphs) {
      relabel(control, `${signOf(nag)} ${t(`glyph${nag}`)}`);
      control.ariaPressed = String(nags.includes(nag));
      control.disabled = !move;
    }
    const before = this.#field === "commentBefore";
    find("before-move", HTMLButtonElement).disabled = !move;
    byId("before-move").ariaPressed = String(before);
    this.#comment.placeholder = move
      ? t(before ? "commentBefore" : "commentOn", { move: move.san })
      : t("commentOnStart");
    if (!typing) this.#comment.value = node[this.#field];
  }
}
