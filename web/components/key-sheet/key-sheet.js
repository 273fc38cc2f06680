/** @import { Words } from "../../services/i18n/catalogue.js" */
import { html } from "lit-html";
import { catalogue } from "../../services/i18n/catalogue.js";
import { openDialog } from "../../ui/dialog.js";
import "./style.css";

/** @type {Words<typeof import("../../../locales/en/keys.json")>} */
const t = catalogue("keys");

/** @typedef {Parameters<typeof t>[0]} Key */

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
    "keysInAnalysis",
    [
      ["↑ ↓ →", "keyFork"],
      ["F", "keyFold"],
      ["Shift+F", "keyFoldAll"],
      ["X", "keyThreat"],
      ["← → Enter", "keyLine"],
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
  const caps = keys.split(" ").map((key) => html`<kbd>${key}</kbd> `);
  return html`<tr><th scope="row">${caps}</th><td>${t(meaning)}</td></tr>`;
}

export function showKeys() {
  const tables = SHEET.map(
    ([heading, rows]) =>
      html`<table><caption>${t(heading)}</caption><tbody>${rows.map(rowOf)}</tbody></table>`,
  );
  openDialog(() => ({
    title: t("heading"),
    // It scrolls, so the keyboard must reach it.
    content: html`<section class="key-sheet" tabindex="0" aria-label=${t("heading")}>${tables}</section>`,
  }));
}
