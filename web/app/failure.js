/** @import { CommonKey } from "../services/i18n/catalogue.js" */
import { html, render } from "lit-html";
import { MalpanError } from "../api/index.js";
import { TooOldError } from "../services/engine/load.js";
import { isWorded, t } from "../services/i18n/catalogue.js";

/** @type {Partial<Record<string, CommonKey>>} */
const REASONS = {
  "wasm-unavailable": "failureUnavailable",
  "wasm-invalid": "failureInvalid",
  "wasm-unsupported": "failureUnsupported",
};

const [app, failure, tooOld] = /** @type {HTMLElement[]} */ (
  ["app", "failure", "too-old"].map((id) => document.getElementById(id))
);

/** @returns The page's root, unless the browser has been turned away. */
export function takeOverPage() {
  failure.hidden = true;
  return tooOld.hidden ? app : null;
}

/** @param {unknown} error */
export function showFailure(error) {
  app.hidden = true;
  if (error instanceof TooOldError) {
    tooOld.hidden = false;
    return;
  }
  const reason = error instanceof MalpanError ? REASONS[error.code] : undefined;
  // Without a catalogue, the words of index.html stand.
  if (isWorded()) failure.replaceChildren();
  const words = isWorded()
    ? html`<h2>${t("failureTitle")}</h2><p>${t(reason ?? "failureOther")}</p>`
    : "";
  render(html`${words}<p class="detail">${Object(error).message ?? error}</p>`, failure);
  failure.classList.remove("waiting");
  failure.hidden = false;
}
