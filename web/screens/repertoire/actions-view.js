/** @import { RepertoireController } from "./controller.js" */
import { html } from "lit-html";
import { action, actionButton, flipButton, menuButton } from "../../components/actions/actions.js";
import { lineActions } from "../../components/actions/line-actions.js";
import { browseBar } from "../../components/moves/browse-bar.js";
import { addressOf } from "../../services/base/address.js";
import { fileInput } from "../../ui/file-input.js";
import { isCompact } from "../../ui/media.js";
import { askForPaste, PASTE } from "../../ui/paste-dialog.js";
import { t } from "./words.js";

const IMPORT = "M12 15V4M8 7.5l4-4 4 4M5 20h14";

export const chooseFile = () => document.getElementById("repertoire-file")?.click();

/** @param {RepertoireController} screen */
function askForText({ transfer }) {
  askForPaste(
    () => ({ title: t("pastePgn"), label: t("pgnText"), action: t("importText") }),
    (text) => transfer.importPgn([new File([text], "")]),
  );
}

/** @param {RepertoireController} screen */
function ofPosition(screen) {
  const { context, facts, cursor, bottom, side } = screen;
  const { rules, fen, legalMoves } = facts.position;
  const line = { rules, moves: cursor.line };
  const playOn = () => context.go(addressOf("play", { new: true, fen, as: side }));
  return lineActions(
    context,
    { rules, fen, line, ply: cursor.ply, bottom, canMove: legalMoves.length > 0 },
    { flip: { act: () => screen.flip() }, playFromHere: { act: playOn } },
  );
}

/** @param {RepertoireController} screen */
export function controlsView(screen) {
  const { repertoire, facts, editor, transfer, side, cursor } = screen;
  const { moves, isSaved } = facts;
  const isEmpty = { disabled: repertoire.positions.length === 0 };
  const isBusy = { disabled: transfer.isBusy };
  const isNew = isSaved.includes(false);
  const hasMoves = repertoire.movesAt(facts.epd).length > 0;
  const edits = [
    action("remove", t("delete"), "remove", () => editor.remove(), { disabled: !editor.lastMove }),
    action("undo-edit", t("undo"), "undo", () => editor.undo(), {
      disabled: !repertoire.canUndo,
      repeats: true,
    }),
  ];
  const more = [
    action(
      "drill-here",
      t("drillFromHere"),
      "train",
      () => screen.context.go(addressOf("drill", { id: side, from: moves.join() })),
      { disabled: !hasMoves || moves.length === 0 },
    ),
    action("import-pgn", t("importPgn"), IMPORT, chooseFile, isBusy),
    action("paste-pgn", t("pastePgn"), PASTE, () => askForText(screen), isBusy),
    action("from-games", t("fromGames"), "games", () => transfer.takeFromGames(), isBusy),
    action("export-pgn", t("exportPgn"), "export", () => transfer.exportPgn(), isEmpty),
  ];
  const add = action("add-line", t("add"), "new", () => editor.add(), {
    disabled: !isNew,
    tone: isNew ? "primary" : undefined,
  });
  const place = {
    atStart: moves.length === 0,
    atEnd: cursor.ply === cursor.line.length && !hasMoves,
    onBrowse: screen.browse.bind(screen),
  };
  const position = ofPosition(screen);
  const buttons = isCompact()
    ? [actionButton(add), menuButton([...edits, ...more], { bare: true, position })]
    : [[add, ...edits].map((each) => actionButton(each)), menuButton(more, { position })];
  return html`${browseBar(place, isCompact() ? null : flipButton(position))}<div class="actions">${buttons}</div>
    ${fileInput("repertoire-file", (files) => transfer.importPgn(files))}`;
}
