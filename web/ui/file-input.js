import { html } from "lit-html";

/**
 * It is unseen, and opened by `click()`.
 *
 * @param {string} id
 * @param {(files: File[]) => unknown} onChosen It hears of none if the player cancels.
 */
export function fileInput(id, onChosen) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const take = ({ target }) => {
    const files = [...(target.files ?? [])];
    // Otherwise the same file could not be chosen again.
    target.value = "";
    onChosen(files);
  };
  return html`<input id=${id} type="file" multiple hidden @change=${take} @cancel=${take}>`;
}
