/** @import { Router } from "./router.js" */
import { warnOfMissingFile } from "../ui/notice.js";

/** Marks a drag that began in the page: a link or some text that slid under a press. */
const OWN_DRAG = "application/x-malpan";

/** @param {Router} router What is dropped or pasted anywhere goes to the screen that it is for. */
export function listenToImportSources(router) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain") ?? "";
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    // Stray text must not take a player away from a game.
    const isPlaying = router.current?.destination === "play" && router.current.controller.isBusy;
    if (files.length === 0 && (inField || isPlaying || text.trim() === "")) return;
    event.preventDefault();
    if (router.current?.controller.take?.(files, text)) return;
    import("../services/sets/deliver.js").then(
      ({ deliver }) => deliver(router.context, files, text),
      warnOfMissingFile,
    );
  };
  document.addEventListener("dragstart", (event) => event.dataTransfer?.setData(OWN_DRAG, "own"));
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes(OWN_DRAG)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
