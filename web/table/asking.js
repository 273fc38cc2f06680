/** @import { Board, BoardView } from "../board/board.js" */
import { describePieces } from "../board/piece-list.js";
import { pieceName, t } from "../i18n/i18n.js";
import { announce } from "../shell/announcer.js";
import { byId } from "../shell/dom.js";
import { isModified, letterOf } from "../shell/keys.js";
import { describeClocks } from "./players.js";

/** @typedef {{ view: BoardView, square: string, cell: Element, shifted: boolean }} Question */

/** @param {Question} question */
function describeMoves({ view: { pieces, destinations }, square }) {
  const piece = pieces[square];
  if (!piece) return `${square}, ${t("empty")}`;
  const targets = (destinations[square] ?? []).map((to) => {
    const other = pieces[to];
    return other && other.side !== piece.side
      ? t("takes", { square: to, kind: t(other.kind) })
      : to;
  });
  const values = { piece: pieceName(piece), square, targets: targets.join(", ") };
  return t(targets.length > 0 ? "canGo" : "cannotGo", values);
}

/** @param {Question} question */
function describeState({ view: { description, score, turn } }) {
  return description && score ? `${description} ${t("scores", score)}` : `${t(`${turn}ToMove`)}.`;
}

/** @type {Partial<Record<string, (question: Question) => string>>} */
const ANSWERS = {
  o: ({ cell }) => cell.ariaLabel ?? "",
  m: describeMoves,
  l: ({ view }) => view.lastMove?.description ?? `${t("noMoves")}.`,
  t: () => describeClocks() || `${t("noClock")}.`,
  w: ({ view, shifted }) => describePieces(view.pieces, [shifted ? "black" : "white"]),
  s: describeState,
};

/**
 * The keys that have something read out. They work only on the board, so that they take no letter
 * from a screen reader or from speech input elsewhere.
 *
 * @param {Board} board
 */
export function listenToQuestions(board) {
  byId("board").addEventListener("keydown", (event) => {
    const square = board.squareOf(event.target);
    const answer = ANSWERS[letterOf(event)];
    if (!square || !answer || isModified(event)) return;
    event.preventDefault();
    const cell = /** @type {Element} */ (event.target);
    announce(answer({ view: board.view, square, cell, shifted: event.shiftKey }));
  });
}
