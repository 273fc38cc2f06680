import { byId, find } from "../shell/dom.js";
import { isModified } from "../shell/keys.js";

/** @typedef {"first" | "previous" | "next" | "last" | "above" | "below"} Step */

/** @type {Partial<Record<string, Step>>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};
const BUTTONS = /** @type {const} */ (["first", "previous", "next", "last"]);

/** @param {KeyboardEvent} event Whether the focus is somewhere that has its own use for keys. */
export const isForAField = ({ target }) =>
  target instanceof Element &&
  target.closest("input, textarea, select, dialog, [role=dialog], [role=log]") !== null;

const browses = () => !byId("browse").hidden || byId("table").dataset.view === "practice";

/**
 * The arrow buttons, the keys and clicks in the move list.
 *
 * @param {(where: Step | number) => void} browse A number is a node.
 */
export function listenToBrowsing(browse) {
  for (const step of BUTTONS) byId(step).addEventListener("click", () => browse(step));
  byId("moves").addEventListener("click", ({ target }) => {
    const id = /** @type {Element} */ (target).closest("[data-node]")?.getAttribute("data-node");
    if (id) browse(Number(id));
  });
  document.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    const taken = isForAField(event) || isModified(event) || event.defaultPrevented;
    if (!step || taken || !browses()) return;
    event.preventDefault();
    browse(step);
  });
}

/**
 * The buttons stay enabled, so that they keep the focus at either end.
 *
 * @param {{ atStart: boolean, atEnd: boolean, behindPlay?: boolean }} place
 */
export function showBrowsing({ atStart, atEnd, behindPlay = false }) {
  BUTTONS.forEach((step, index) => {
    find(step, HTMLButtonElement).ariaDisabled = String(index < 2 ? atStart : atEnd);
  });
  byId("last").classList.toggle("offered", behindPlay);
}
