import { html } from "lit-html";
import { t } from "../services/i18n/catalogue.js";
import { openDialog } from "./dialog.js";

export const PASTE = "M9 3.5h6v3H9zM9 5H6v15.5h12V5h-3M9.5 11.5h5M9.5 15.5h5";

/**
 * @param {() => { title: string, label: string, action: string }} read
 * @param {(text: string) => void} accept It is never given blank text.
 */
export function askForPaste(read, accept) {
  openDialog((close) => {
    const { title, label, action } = read();
    return {
      title,
      content: html`<label>${label}
        <textarea name="text" rows="6" autocapitalize="none" spellcheck="false"></textarea>
      </label>`,
      buttons: html`<button class="primary">${action}</button>`,
      decline: t("cancel"),
      onSubmit(form) {
        const text = `${new FormData(form).get("text")}`;
        if (text.trim() === "") return form.querySelector("textarea")?.focus();
        close();
        accept(text);
      },
    };
  });
}
