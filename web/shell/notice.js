import { t } from "../i18n/i18n.js";
import { announce } from "./announcer.js";
import { button, byId, element } from "./dom.js";
import { playSound } from "./sound.js";

/** @typedef {{ label: string, act: () => void }} Offer */

/**
 * A few lines beside the board that stay until the next action. No lines hide it.
 *
 * @param {string[]} lines
 * @param {"plain" | "refusal"} [tone]
 * @param {Offer} [offer]
 */
export function showNotice(lines, tone = "plain", offer) {
  const notice = byId("notice");
  notice.hidden = lines.length === 0;
  notice.dataset.tone = tone;
  byId("notice-text").replaceChildren(...lines.map((line) => element("span", {}, ...marked(line))));
  notice.querySelector(".offer")?.remove();
  if (offer) byId("notice-text").after(button("offer", offer.label, offer.act));
}

/**
 * Shows and speaks a line. Backticks in it may be a user's, so they stay.
 *
 * @param {string} line
 * @param {Offer} [offer]
 */
export function inform(line, offer) {
  showNotice([line], "plain", offer);
  byId("notice-text").replaceChildren(line);
  announce(line);
}

/** @param {() => string} line News that must not push another notice aside, nor a dialog hide. */
export function informWhenFree(line) {
  if (byId("notice").hidden && !document.querySelector("dialog[open]")) inform(line());
  else setTimeout(() => informWhenFree(line), 1000);
}

/** @param {string} line */
export function warn(line) {
  showNotice([line], "refusal");
  announce(line);
  playSound("refusal");
}

/** A browser may not ask again for a module that it has failed to get, so this offers a reload. */
export function warnOfMissingFile() {
  showNotice([t("fileMissing")], "refusal", { label: t("reload"), act: () => location.reload() });
  announce(t("fileMissing"));
}

/** The computer's move leaves other notices to be read. */
export function hideRefusal() {
  if (byId("notice").dataset.tone === "refusal") showNotice([]);
}

/** @param {string} line The engine puts commands between backticks. */
function marked(line) {
  return line.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}
