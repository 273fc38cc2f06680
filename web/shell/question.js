import { t } from "../i18n/i18n.js";
import { openDialog } from "./dialog.js";
import { element } from "./dom.js";

/**
 * Asks before something that cannot be undone.
 *
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string>} answers The label of each answer, by its value.
 * @param {string} [decline]
 * @returns {Promise<string>} The answer's value, or "" if the player declines.
 */
export function ask(title, text, answers, decline = t("keepPlaying")) {
  const buttons = Object.entries(answers).map(([value, label]) =>
    element("button", { class: "primary", value }, label),
  );
  const dialog = openDialog({ title, text, buttons, decline });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}
