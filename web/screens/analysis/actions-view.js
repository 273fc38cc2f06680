/** @import { Action, Actions } from "../../components/actions/actions.js" */
/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { actionBar, actionButton, menuButton } from "../../components/actions/actions.js";
import { browseBar } from "../../components/moves/browse-bar.js";
import { share } from "../../components/share/share.js";
import { openDialog } from "../../ui/dialog.js";
import { isCompact } from "../../ui/media.js";
import { t } from "./words.js";

export const ICONS = /** @type {const} */ ({
  setUp: "M4 4h16v16H4zM12 4v16M4 12h16",
  paste: "M9 3.5h6v3H9zM9 5H6v15.5h12V5h-3M9.5 11.5h5M9.5 15.5h5",
  promote: "M12 19V6M6.5 11.5 12 6l5.5 5.5",
  mainLine: "M5 4h14M12 20V9M7 13.5l5-5 5 5",
  save: "M6.5 4h11v16L12 16l-5.5 4z",
});

/** @param {AnalysisController} screen */
export function askForText({ exits }) {
  openDialog((close) => ({
    title: t("pasteGame"),
    content: html`<label>${t("pasteHere")}
      <textarea name="text" rows="6" autocapitalize="none" spellcheck="false"></textarea>
    </label>`,
    buttons: html`<button class="primary">${t("openText")}</button>`,
    decline: t("cancel"),
    onSubmit(form) {
      const text = `${new FormData(form).get("text")}`;
      if (text.trim() === "") return form.querySelector("textarea")?.focus();
      close();
      exits.paste(text);
    },
  }));
}

/**
 * @param {string} id
 * @param {Parameters<typeof t>[0]} key
 * @param {Action["icon"]} icon
 * @param {Action["act"]} act
 * @returns {Action}
 */
const action = (id, key, icon, act, isPossible = true) => ({
  id,
  label: t(key),
  icon,
  act,
  disabled: !isPossible,
});

/** @param {AnalysisController} screen */
function editsOf({ editor, study, facts: { inVariation } }) {
  return [
    action("promote", "promote", ICONS.promote, () => editor.raise("promote"), inVariation),
    action(
      "main-line",
      "mainLine",
      ICONS.mainLine,
      () => editor.raise("makeMainLine"),
      inVariation,
    ),
    action("remove", "delete", "remove", () => editor.remove(), study.id !== 0),
  ];
}

/** @param {AnalysisController} screen */
const undoOf = ({ editor, study }) => ({
  ...action("undo-edit", "undo", "undo", () => editor.undo(), study.undos > 0),
  repeats: true,
});

/**
 * @param {AnalysisController} screen
 * @returns {{ main: Actions, more: Actions }}
 */
function exitsOf(screen) {
  const { exits, session, facts, position, context } = screen;
  const canMove = position.legalMoves.length > 0;
  const main = [
    action("review-study", "review", "review", () => exits.review(), facts.plies > 0),
    action("play-from-here", "playFromHere", "play", () => exits.playFromHere(), canMove),
    action("share", "share", "share", async () => share(context, await exits.toShare())),
    !session.isSaved && action("keep", "save", ICONS.save, () => exits.save()),
  ];
  const more = [
    session.correspondence && action("send-link", "sendLink", "link", () => screen.sendLastLink()),
    action("new-analysis", "newBoard", "new", () => exits.newBoard()),
    action("paste", "pasteGame", ICONS.paste, () => askForText(screen)),
  ];
  return { main, more };
}

/** @param {AnalysisController} screen Beneath the moves, where there is room. */
export function editBar(screen) {
  if (screen.facts.plies === 0 && screen.study.undos === 0) return nothing;
  const buttons = [...editsOf(screen), undoOf(screen)].map((each) => actionButton(each));
  return html`<div class="edits">${buttons}</div>`;
}

/** @param {AnalysisController} screen A phone has one row, and the rest in its menu. */
export function controlsView(screen) {
  const { study } = screen;
  const { main, more } = exitsOf(screen);
  const bare = { bare: true };
  const flip = actionButton(
    { ...action("flip", "flip", "flip", () => screen.flip()), repeats: true },
    bare,
  );
  const place = {
    atStart: study.id === 0,
    atEnd: study.node.children.length === 0,
    onBrowse: screen.browse.bind(screen),
  };
  if (!isCompact()) return html`${browseBar(place, flip)}${actionBar(main, more)}`;
  const edits = editsOf(screen).filter(({ disabled }) => !disabled);
  return html`${browseBar(place)}
    <div class="actions">
      ${actionButton(undoOf(screen), bare)}${flip}${menuButton([...edits, ...main, ...more], bare)}
    </div>`;
}
