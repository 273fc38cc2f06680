import { byId, element } from "../shell/dom.js";

/**
 * A few lines beside the board that stay until the next action. No lines hide it.
 *
 * @param {string[]} lines
 * @param {"plain" | "refusal"} [tone]
 */
export function showNotice(lines, tone = "plain") {
  const notice = byId("notice");
  notice.hidden = lines.length === 0;
  notice.dataset.tone = tone;
  byId("notice-text").replaceChildren(...lines.map((line) => element("span", {}, ...marked(line))));
}

/** The computer's move leaves other notices to be read. */
export function hideRefusal() {
  if (byId("notice").dataset.tone === "refusal") showNotice([]);
}

/** @param {string} line The engine puts commands between backticks. */
function marked(line) {
  return line.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}
