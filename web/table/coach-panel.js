// The two cards that Review and Practice fill: what the coach says, and a summary.

import { byId, element } from "../shell/dom.js";

/** @typedef {{ heading: HTMLElement | string, text?: string, buttons?: HTMLElement[] }} Saying */

/**
 * Keeps the keyboard's place, if it was on a button that is replaced.
 *
 * @param {HTMLElement} card
 * @param {HTMLElement[]} parts
 */
function refill(card, parts) {
  const buttons = () => [...card.querySelectorAll("button")];
  const focused = buttons().find((each) => each === document.activeElement);
  card.replaceChildren(...parts);
  const twin = buttons().find((each) => each.textContent === focused?.textContent);
  if (focused) (twin ?? card).focus({ preventScroll: true });
}

/**
 * @param {Saying} saying
 * @param {HTMLElement} [extra] A line that is being played, or a progress bar.
 */
export function showSaying({ heading, text, buttons = [] }, extra) {
  refill(byId("coach"), [
    typeof heading === "string" ? element("h2", {}, heading) : heading,
    ...(text ? [element("p", {}, text)] : []),
    ...(extra ? [extra] : []),
    ...(buttons.length > 0 ? [element("p", { class: "chips" }, ...buttons)] : []),
  ]);
}

/** @param {Saying} saying */
export function wordsOf({ heading, text = "" }) {
  const parts =
    typeof heading === "string"
      ? [heading]
      : [...heading.childNodes].map((part) => part.textContent?.trim() ?? "");
  // A stop makes a screen reader pause between a move, its score and the reason.
  const sentences = parts.filter(Boolean).map((part) => (/[.…!?]$/.test(part) ? part : `${part}.`));
  return `${sentences.join(" ")} ${text}`.trim();
}

/** @param {HTMLElement[]} parts */
export function showSummary(parts) {
  refill(byId("summary"), parts);
}

/** @param {boolean} open A small screen has room for only one of the two. */
export function openSummary(open) {
  byId("table").classList.toggle("summing", open);
  byId("summary-toggle").ariaExpanded = String(open);
}

export function listenToSummaryToggle() {
  const toggle = byId("summary-toggle");
  toggle.addEventListener("click", () => openSummary(toggle.ariaExpanded !== "true"));
}
