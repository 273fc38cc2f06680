/** @import { App } from "./app.js" */
/** @import { Library } from "../storage/library.js" */
import { t } from "../i18n/i18n.js";
import { exportGames } from "../library/export.js";
import { byId } from "../shell/dom.js";

/**
 * A banner for as long as games cannot be saved, with a way to take them out as a file.
 *
 * @param {App} app
 */
export function watchStorage(app) {
  const { library } = app;
  const banner = byId("storage-warning");
  /** @type {Library["trouble"]} */
  let shown = null;
  const show = () => {
    if (library.trouble === shown) return;
    shown = library.trouble;
    banner.hidden = shown === null;
    const key = shown === "full" ? "storageFull" : "storageBlocked";
    byId("storage-text").dataset.text = key;
    byId("storage-text").textContent = t(key);
  };
  show();
  library.listen(show);
  byId("storage-export").addEventListener("click", async () => {
    const unsaved = library.unsaved();
    exportGames(app, unsaved.length > 0 ? unsaved : await library.list());
  });
  byId("storage-dismiss").addEventListener("click", () => {
    banner.hidden = true;
  });
}
