/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Selection } from "./selection.js" */
/** @import { SquareGrid } from "./square-grid.js" */
import { OTHER_SIDE } from "../../services/base/sides.js";
import { describeTime } from "../../services/games/clock.js";
import { describePieces } from "../../services/games/piece-list.js";
import { pieceName } from "../../services/i18n/names.js";
import { isModified, letterOf } from "../../ui/keys.js";
import { t } from "./words.js";

/** @typedef {{ view: BoardView, square: string, cell: Element, shifted: boolean }} Question */

/** @param {Question} question */
function describeMoves({ view: { pieces, destinations }, square, cell }) {
  const piece = pieces[square];
  if (!piece) return cell.getAttribute("aria-label") ?? "";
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
function describeState({ view: { description, rules, score, turn } }) {
  const state = description ?? t("sideToMove", { side: turn });
  return rules === "king-capture" && score ? `${state} ${t("scores", score)}` : state;
}

/** @param {Question} question The nearer clock comes first. */
function describeClocks({ view: { times, bottom } }) {
  const sentences = [bottom, OTHER_SIDE[bottom]].flatMap((side) => {
    const time = times?.[side] ?? null;
    return time === null ? [] : describeTime(side, time);
  });
  return sentences.join(" ") || t("noClock");
}

/** @type {Partial<Record<string, (question: Question) => string>>} */
const ANSWERS = {
  o: ({ cell }) => cell.getAttribute("aria-label") ?? "",
  m: describeMoves,
  l: ({ view }) => view.lastMove?.description ?? t("noLastMove"),
  t: describeClocks,
  w: ({ view, shifted }) => describePieces(view.pieces, [shifted ? "black" : "white"]),
  s: describeState,
};

/**
 * The keys that have something read out. They work only on the board, so that they take no letter
 * from a screen reader or from speech input elsewhere.
 *
 * @param {SquareGrid} grid
 * @param {Selection} selection
 * @param {(say: () => string) => void} announce
 */
export function listenToSpokenKeys(grid, selection, announce) {
  grid.element.addEventListener("keydown", (event) => {
    const square = grid.squareOf(event.target);
    const answer = ANSWERS[letterOf(event)];
    if (!square || !answer || isModified(event)) return;
    event.preventDefault();
    const cell = /** @type {Element} */ (event.target);
    announce(() => answer({ view: selection.view, square, cell, shifted: event.shiftKey }));
  });
}
