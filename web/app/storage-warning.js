/** @import { App } from "./app.js" */
import { t } from "../i18n/i18n.js";
import { byId } from "../shell/dom.js";
import { warn } from "../shell/notice.js";
import {
  currentTrouble,
  listenToTrouble,
  StorageError,
  TROUBLE_WORDS,
} from "../storage/failure.js";

/**
 * A banner for as long as storage fails, with a way to take games out as a file. An action that it
 * has cut short gets a notice too, since the banner may have been dismissed.
 *
 * @param {App} app
 */
export function watchStorage(app) {
  const banner = byId("storage-warning");
  /** @type {ReturnType<typeof currentTrouble>} */
  let shown = null;
  const show = () => {
    if (currentTrouble() === shown) return;
    shown = currentTrouble();
    banner.hidden = shown === null;
    if (!shown) return;
    byId("storage-text").dataset.text = TROUBLE_WORDS[shown];
    byId("storage-text").textContent = t(TROUBLE_WORDS[shown]);
  };
  show();
  listenToTrouble(show);
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof StorageError)) return;
    event.preventDefault();
    warn(t(TROUBLE_WORDS[event.reason.trouble]));
  });
  byId("storage-export").addEventListener("click", () => {
    app.withLater((later) => later.exportUnsaved(app));
  });
  byId("storage-dismiss").addEventListener("click", () => {
    banner.hidden = true;
  });
}
