// The ways that games come in: chosen, dropped or pasted.

/** @import { App } from "../app/app.js" */
import { t } from "../i18n/i18n.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { button, byId, element, find } from "../shell/dom.js";

const LONGEST_FEN = 200;

/** Text that could not be read is offered again, to be corrected. */
let unread = "";

/**
 * @param {App} app
 * @param {string} text PGN, a FEN or one of our links.
 */
async function takeText(app, text) {
  const { later } = app;
  const [, fragment] = /^\s*(?:https?|file):[^#\s]*#(v[\s\S]*)/.exec(text) ?? [];
  if (fragment) return later.openLink(app, fragment);
  const looksLikeFen = text.length < LONGEST_FEN && /^\s*(\w+\/){5}/.test(text);
  if (looksLikeFen) return later.editor.paste(text);
  unread = (await later.shelf.take([new File([text], "")])) ? "" : text;
}

/** @param {App} app */
function askForGames(app) {
  const attributes = { rows: "7", spellcheck: "false", "aria-label": t("pasteHere") };
  const text = element("textarea", { ...attributes, placeholder: t("pasteHere") }, unread);
  const choose = button("plain", t("chooseFiles"), () => {
    dialog.close();
    byId("files").click();
  });
  const dialog = openDialog({
    title: t("importGames"),
    text: t("importDetail"),
    content: [text],
    buttons: [element("button", { class: "primary" }, t("importText")), choose],
    decline: t("cancel"),
  });
  dialog.addEventListener("submit", () => takeText(app, text.value));
}

/** @param {App} app */
export function listenToArrivals(app) {
  const files = find("files", HTMLInputElement);
  /** @param {File[]} chosen */
  const takeFiles = (chosen) => app.withLater(({ shelf }) => shelf.take(chosen));
  files.addEventListener("change", () => {
    if (files.files?.length) takeFiles([...files.files]);
    files.value = "";
  });
  byId("import").addEventListener("click", () => askForGames(app));
  byId("restore").addEventListener("click", () => files.click());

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
    if (dropped.length > 0) takeFiles(dropped);
    else app.withLater(() => takeText(app, text));
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
