// Modal dialogs. Each is read afresh at every redraw, so none can outlive its cause or go stale.

/** @import { Form, Question } from "../services/context.js" */
import { html, nothing, render } from "lit-html";
import { t } from "../services/i18n/catalogue.js";
import { element } from "./dom.js";
import { redraw } from "./redraw.js";

/** @typedef {(answer?: string | null) => void} Close */

/**
 * @typedef {object} DialogParts
 * @property {string} title
 * @property {string} [text]
 * @property {unknown} [content]
 * @property {unknown} [buttons]
 * @property {string} [decline] The last button. "Close" if left out.
 * @property {(form: HTMLFormElement) => void} [onSubmit]
 */

/** @type {Map<Close, () => void>} How to close each, and how to draw it. */
const open = new Map();
let count = 0;

export function drawDialogs() {
  for (const draw of open.values()) draw();
}

export function closeDialogs() {
  for (const close of open.keys()) close();
}

/**
 * @param {string} className
 * @param {(close: Close, dialog: HTMLDialogElement) => unknown} view Null closes it.
 * @returns {Promise<string | null>} What it was closed with.
 */
export function openModal(className, view) {
  const dialog = element("dialog", { class: className });
  return new Promise((resolve) => {
    /** @type {Close} */
    const close = (answer = null) => {
      if (!open.delete(close)) return;
      dialog.close();
      dialog.remove();
      resolve(answer);
      redraw();
    };
    const draw = () => {
      const content = view(close, dialog);
      if (content === null) close();
      else render(content, dialog);
    };
    open.set(close, draw);
    dialog.addEventListener("close", () => close());
    document.body.append(dialog);
    draw();
    if (dialog.isConnected) dialog.showModal();
  });
}

/** @param {(close: Close) => DialogParts | null} read */
export function openDialog(read) {
  const id = `dialog-${++count}`;
  return openModal("dialog card", (close, dialog) => {
    const parts = read(close);
    if (!parts) return null;
    const { title, text, content, buttons, decline = t("close"), onSubmit } = parts;
    dialog.setAttribute("aria-labelledby", id);
    if (text) dialog.setAttribute("aria-describedby", `${id}-text`);
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      onSubmit?.(/** @type {HTMLFormElement} */ (event.target));
    };
    return html`<form novalidate @submit=${submit}>
      <h2 id=${id}>${title}</h2>
      ${text ? html`<p id="${id}-text" class="muted">${text}</p>` : nothing} ${content}
      <div class="answers">
        ${buttons}
        <button type="button" class="plain" ?autofocus=${!content} @click=${() => close()}>
          ${decline}
        </button>
      </div>
    </form>`;
  });
}

/**
 * @template {string} Answer
 * @param {() => Question<Answer> | null} read
 */
export function ask(read) {
  const answered = openDialog((close) => {
    const question = read();
    if (!question) return null;
    const buttons = Object.entries(question.answers).map(
      ([value, label]) =>
        html`<button type="button" class="primary" @click=${() => close(value)}>${label}</button>`,
    );
    return { decline: t("cancel"), ...question, buttons };
  });
  return /** @type {Promise<Answer | null>} */ (answered);
}

/** @param {[string, Form["fields"][string]]} field */
function fieldView([name, { label, value, choices, placeholder, inputMode, maxLength }]) {
  const options = Object.entries(choices ?? {}).map(
    ([choice, words]) =>
      html`<option value=${choice} ?selected=${choice === value}>${words}</option>`,
  );
  const control = choices
    ? html`<select name=${name}>${options}</select>`
    : html`<input
        name=${name}
        value=${value}
        autocomplete="off"
        placeholder=${placeholder ?? nothing}
        inputmode=${inputMode ?? nothing}
        maxlength=${maxLength ?? nothing}
      >`;
  return html`<label>${label}${control}</label>`;
}

/**
 * @template {string} Name
 * @param {() => Form<Name> | null} read
 * @param {(values: Record<Name, string>) => string | undefined} accept
 */
export function fillIn(read, accept) {
  let fault = "";
  openDialog((close) => {
    const form = read();
    if (!form) return null;
    return {
      ...form,
      content: html`<div class="fields">${Object.entries(form.fields).map(fieldView)}</div>
        <p class="fault" role="alert">${fault}</p>`,
      buttons: html`<button class="primary">${form.action ?? t("save")}</button>`,
      decline: t("cancel"),
      onSubmit(filled) {
        const values = [...new FormData(filled)].map(([name, value]) => [name, `${value}`.trim()]);
        fault = accept(Object.fromEntries(values)) ?? "";
        if (fault) redraw();
        else close();
      },
    };
  });
}
