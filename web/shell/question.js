import { t } from "../i18n/i18n.js";
import { byId, element, find } from "./dom.js";

/**
 * Asks before something that cannot be undone.
 *
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string>} answers The label of each answer, by its value.
 * @returns {Promise<string>} The answer's value, or "" if the player keeps playing.
 */
export function ask(title, text, answers) {
  const dialog = find("question", HTMLDialogElement);
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("answers").replaceChildren(
    ...Object.entries(answers).map(([value, label]) =>
      element("button", { class: "primary", value }, label),
    ),
    element("button", { class: "plain", value: "", autofocus: "" }, t("keepPlaying")),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
