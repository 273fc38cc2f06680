/** @import { Action, Actions } from "../../components/actions/actions.js" */
/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import {
  action,
  actionBar,
  actionButton,
  flipButton,
  menuButton,
} from "../../components/actions/actions.js";
import { positionActions } from "../../components/actions/position-actions.js";
import { browseBar } from "../../components/moves/browse-bar.js";
import { share } from "../../components/share/share.js";
import { isCompact } from "../../ui/media.js";
import { askForPaste, PASTE } from "../../ui/paste-dialog.js";
import { BOOK, showChapters } from "./chapters-view.js";
import { t } from "./words.js";

export const ICONS = /** @type {const} */ ({
  paste: PASTE,
  promote: "M12 19V6M6.5 11.5 12 6l5.5 5.5",
  mainLine: "M5 4h14M12 20V9M7 13.5l5-5 5 5",
  fold: "M8 4l4 4 4-4M8 20l4-4 4 4M4 12h16",
  repertoire: "M12 21v-8M12 13 6 8V3M12 13l6-5V3",
});

/** @param {AnalysisController} screen */
export function askForText({ exits }) {
  askForPaste(
    () => ({ title: t("pasteGame"), label: t("pasteHere"), action: t("openText") }),
    (text) => exits.paste(text),
  );
}

/** @param {AnalysisController} screen */
function editsOf({ editor, study, facts }) {
  const inVariation = { disabled: !facts.inVariation };
  return [
    action("promote", t("promote"), ICONS.promote, () => editor.raise("promote"), inVariation),
    action(
      "main-line",
      t("mainLine"),
      ICONS.mainLine,
      () => editor.raise("makeMainLine"),
      inVariation,
    ),
    action("remove", t("delete"), "remove", () => editor.remove(), { disabled: study.id === 0 }),
  ];
}

/** @param {AnalysisController} screen */
const undoOf = ({ editor, study }) =>
  action("undo-edit", t("undo"), "undo", () => editor.undo(), {
    disabled: study.undos === 0,
    repeats: true,
  });

/**
 * @param {AnalysisController} screen
 * @returns {{ main: [Action, ...Actions], more: Actions }}
 */
function exitsOf(screen) {
  const { exits, session, facts } = screen;
  const hasMoves = { disabled: facts.plies === 0 };
  /** @type {[Action, ...Actions]} */
  const main = [
    action("review-study", t("review"), "review", () => exits.review(), hasMoves),
    !session.isSaved && action("keep", t("save"), "bookmark", () => exits.save()),
    action("new-analysis", t("newBoard"), "new", () => exits.newBoard()),
  ];
  const { folds, outline, chapters } = screen;
  const more = [
    exits.fitsRepertoire &&
      action("to-repertoire", t("repertoire"), ICONS.repertoire, () => exits.toRepertoire()),
    action("chapters", t(chapters.place < 0 ? "newStudy" : "chapters"), BOOK, () =>
      showChapters(chapters),
    ),
    outline.hasLongVariations &&
      action("fold-all", t(folds.isEmpty ? "foldAll" : "unfoldAll"), ICONS.fold, () =>
        screen.toggleAllFolds(),
      ),
    session.correspondence &&
      action("send-link", t("sendLink"), "link", () => screen.sendLastLink()),
    action("paste", t("pasteGame"), ICONS.paste, () => askForText(screen)),
  ];
  return { main, more };
}

/** @param {AnalysisController} screen */
function ofPosition(screen) {
  const { context, exits, position, bottom } = screen;
  return positionActions(
    context,
    { ...position, bottom, canMove: position.legalMoves.length > 0 },
    {
      flip: { act: () => screen.flip() },
      analyse: { disabled: true },
      setUp: { act: () => context.go(exits.setUpAddress) },
      addToSet: { act: () => exits.toSet() },
      share: { act: async () => share(context, await exits.toShare()) },
    },
  );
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
  const position = ofPosition(screen);
  const place = {
    atStart: study.id === 0,
    atEnd: study.node.children.length === 0,
    onBrowse: screen.browse.bind(screen),
  };
  if (!isCompact())
    return html`${browseBar(place, flipButton(position))}${actionBar(main, more, position)}`;
  const edits = editsOf(screen).filter(({ disabled }) => !disabled);
  const [review, ...rest] = main;
  const bare = { bare: true };
  return html`${browseBar(place)}
    <div class="actions">
      ${actionButton(undoOf(screen), bare)}${actionButton(review)}${menuButton([...edits, ...rest, ...more], { ...bare, position })}
    </div>`;
}
