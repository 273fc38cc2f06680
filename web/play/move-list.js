/** @import { PlayedMove } from "../lib/malpan.js" */
import { t } from "../i18n/i18n.js";
import { byId, element } from "../shell/dom.js";

// The list turns from a table into a line when it is squeezed, and forgets its place when hidden.
const onResize = new ResizeObserver(scrollToLatest);

/** @param {PlayedMove[]} history */
export function showMoves(history) {
  const rows = [];
  for (const move of history) {
    if (move.side === "white" || rows.length === 0) {
      rows.push(element("li", {}, element("span", { class: "number" }, String(move.number))));
      if (move.side === "black") rows[0].append(element("span", { class: "san" }, "…"));
    }
    const cell = element("span", { class: "san", title: move.description }, move.san);
    if (move === history.at(-1)) cell.setAttribute("aria-current", "step");
    rows.at(-1)?.append(" ", cell);
  }

  const list = byId("moves");
  onResize.observe(list);
  list.replaceChildren(
    rows.length > 0 ? element("ol", {}, ...rows) : element("p", {}, t("noMoves")),
  );
  scrollToLatest();
}

function scrollToLatest() {
  const list = byId("moves");
  list.scrollTo(list.scrollWidth, list.scrollHeight);
}
