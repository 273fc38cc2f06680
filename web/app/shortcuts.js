/** @import { Board } from "../board/board.js" */
import { byId, listenToClicks } from "../shell/dom.js";
import { isModified, letterOf } from "../shell/keys.js";

/**
 * The keys that go between the board, the command box and the sheet of keys.
 *
 * @param {Board} board
 * @param {() => void} showKeys
 */
export function listenToShortcuts(board, showKeys) {
  const command = byId("command");
  listenToClicks({ skip: () => board.focus() });
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (isModified(event) || event.isComposing || target.closest("dialog")) return;
    const isTyping = target.matches("textarea, input:not([type=radio], [type=checkbox])");
    if (event.key === "?" && !isTyping) {
      showKeys();
    } else if (event.key === "Escape" && target.matches("#command, #comment")) {
      board.focus();
    } else if (letterOf(event) === "i" && board.squareOf(target) && !byId("console").hidden) {
      if (!command.checkVisibility()) byId("console-toggle").click();
      command.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
