// The ways that games come in: chosen, dropped or pasted.

/** @import { App } from "../app/app.js" */
import { closeDialog } from "../shell/dialog.js";
import { byId, find } from "../shell/dom.js";

/** @param {App} app */
export function listenToImportSources(app) {
  const files = find("files", HTMLInputElement);
  files.addEventListener("change", () => {
    const chosen = [...(files.files ?? [])];
    if (chosen.length > 0) app.withLater(({ shelf }) => shelf.importer.takeChosen(chosen));
    files.value = "";
  });

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const dropped = [...(data?.files ?? [])];
    const text = data?.getData("text/plain") ?? "";
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    // Stray text must not take a player away from a game.
    const takesText = !inField && text.trim() !== "" && byId("table").dataset.view !== "playing";
    if (dropped.length === 0 && !takesText) return;
    event.preventDefault();
    closeDialog();
    app.withLater(({ shelf: { importer } }) =>
      dropped.length > 0 ? importer.take(dropped) : importer.takeText(text),
    );
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
