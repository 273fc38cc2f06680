// The script of board.html: one board that fills the frame, as the address's fragment describes it.

import { ATTRIBUTES } from "./attributes.js";

const board = document.createElement("malpan-board");

function follow() {
  const fields = new URLSearchParams(location.hash.slice(1));
  for (const name of ATTRIBUTES) board.setAttribute(name, fields.get(name) ?? "");
  // A frame cannot see its host's language, and the reader's is the next best.
  document.documentElement.lang =
    fields.get("lang") || new URLSearchParams(location.search).get("lang") || navigator.language;
  board.textContent = fields.get("pgn");
}

follow();
addEventListener("hashchange", follow);
board.toggleAttribute("fit");
board.style.cssText = "position: fixed; inset: 0";
document.querySelector("main")?.append(board);
