import { t } from "../i18n/i18n.js";
import { button, element } from "./dom.js";

let count = 0;

/**
 * A modal dialog that is removed when it closes. A submit button closes it with its value.
 *
 * @param {object} parts
 * @param {string} parts.title
 * @param {string} [parts.text]
 * @param {Node[]} [parts.content]
 * @param {HTMLElement[]} parts.buttons
 * @param {string} parts.decline The last button, which closes it with "".
 */
export function openDialog({ title, text, content = [], buttons, decline }) {
  const id = `dialog-${++count}`;
  const last = button("plain", decline, () => dialog.close(""));
  last.autofocus = content.length === 0;
  const form = element(
    "form",
    { method: "dialog", novalidate: "" },
    element("h2", { id }, title),
    ...(text ? [element("p", { id: `${id}-text` }, text)] : []),
    ...content,
    element("div", { class: "answers" }, ...buttons, last),
  );
  const dialog = element("dialog", { class: "question", "aria-labelledby": id }, form);
  if (text) dialog.setAttribute("aria-describedby", `${id}-text`);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** For when what it asks about has gone. */
export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} value
 * @property {Record<string, string>} [attributes]
 * @property {Record<string, string>} [choices] The label of each, by its value.
 */

/** @param {Field} field */
function controlFor({ value, attributes, choices }) {
  const options = Object.entries(choices ?? {}).map(([choice, label]) => new Option(label, choice));
  const control = choices
    ? element("select", {}, ...options)
    : element("input", { autocomplete: "off", ...attributes });
  control.value = value;
  return control;
}

/**
 * Asks for a few values.
 *
 * @template {string} Name
 * @param {{ title: string, text?: string, fields: Record<Name, Field>, action?: string }} parts
 * @param {(values: Record<Name, string>) => string | undefined} accept Returns what is wrong with
 *   them, which keeps the dialog open.
 */
export function askToFillIn({ title, text, fields, action = t("save") }, accept) {
  const rows = Object.entries(fields).map(([name, field]) => {
    const control = controlFor(field);
    return { name, control, row: element("label", {}, field.label, control) };
  });
  const fault = element("p", { class: "fault", role: "alert" });
  const dialog = openDialog({
    title,
    text,
    content: [element("div", { class: "fields" }, ...rows.map(({ row }) => row)), fault],
    buttons: [element("button", { class: "primary" }, action)],
    decline: t("cancel"),
  });
  dialog.addEventListener("submit", (event) => {
    const values = Object.fromEntries(
      rows.map(({ name, control }) => [name, control.value.trim()]),
    );
    fault.textContent = accept(/** @type {Record<Name, string>} */ (values)) ?? "";
    if (fault.textContent) event.preventDefault();
  });
}
