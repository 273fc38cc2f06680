/** @import { Router } from "./router.js" */
import { withWords } from "../services/i18n/catalogue.js";
import { isModified } from "../ui/keys.js";
import { warnOfMissingFile } from "../ui/notice.js";

async function showKeySheet() {
  const { showKeys } = await withWords(import("../components/key-sheet/key-sheet.js"));
  if (!document.querySelector("dialog")) showKeys();
}

/** @param {Router} router Keys outside dialogs go to its screen. */
export function listenToKeys(router) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.isComposing || target.closest("dialog")) return;
    const isTyping = target.matches("textarea, input:not([type=radio], [type=checkbox])");
    if (event.key === "?" && !isTyping && !isModified(event)) {
      event.preventDefault();
      showKeySheet().catch(warnOfMissingFile);
    } else {
      router.current?.screen.onKey?.(router.current.controller, event);
    }
  });
}
