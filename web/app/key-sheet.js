/** @import { Key } from "../i18n/i18n.js" */
import { t } from "../i18n/i18n.js";
import { openDialog } from "../shell/dialog.js";
import { element } from "../shell/dom.js";

/**
 * Each heading, with its keys and what they do. Spaces part the keys.
 *
 * @type {[Key, [string, Key][]][]}
 */
const SHEET = [
  [
    "keysOnBoard",
    [
      ["← → ↑ ↓", "keyStep"],
      ["Home End PgUp PgDn", "keyEdge"],
      ["1–8", "keyRank"],
      ["Shift+1–8", "keyFile"],
      ["K Q R B N P", "keyPiece"],
      ["Enter Space", "keyChoose"],
      ["Esc", "keyLetGo"],
      ["I", "keyCommand"],
    ],
  ],
  [
    "keysToHear",
    [
      ["O", "keySquare"],
      ["M", "keyMoves"],
      ["L", "keyLastMove"],
      ["T", "keyClocks"],
      ["W", "keyWhite"],
      ["Shift+W", "keyBlack"],
      ["S", "keyState"],
    ],
  ],
  [
    "keysInMoves",
    [
      ["← →", "keyBrowse"],
      ["Home End", "keyEnds"],
      ["↑ ↓", "keyBranch"],
    ],
  ],
  [
    "keysElsewhere",
    [
      ["Q R B N", "keyPromote"],
      ["Delete", "keyRemove"],
      ["Ctrl+Z", "keyUndo"],
      ["?", "keySheet"],
    ],
  ],
];

/** @param {[string, Key]} row */
function rowOf([keys, meaning]) {
  const caps = keys.split(" ").flatMap((key) => [element("kbd", {}, key), " "]);
  return element("tr", {}, element("th", { scope: "row" }, ...caps), element("td", {}, t(meaning)));
}

export function showKeys() {
  if (document.querySelector("dialog")) return;
  const tables = SHEET.map(([heading, rows]) =>
    element("table", {}, element("caption", {}, t(heading)), ...rows.map(rowOf)),
  );
  // It scrolls, so the keyboard must reach it.
  const attributes = { class: "key-sheet", tabindex: "0", "aria-label": t("keys") };
  openDialog({
    title: t("keys"),
    content: [element("section", attributes, ...tables)],
    buttons: [],
    decline: t("close"),
  });
}
