/** @import { Key } from "../i18n/i18n.js" */
import { isWorded, t } from "../i18n/i18n.js";
import { MalpanError } from "../lib/index.js";
import { byId } from "../shell/dom.js";
import { TooOldError } from "./engine.js";

/** @type {Partial<Record<string, Key>>} */
const REASONS = {
  "wasm-unavailable": "failureUnavailable",
  "wasm-invalid": "failureInvalid",
  "wasm-unsupported": "failureUnsupported",
};

export function hideFailure() {
  byId("failure").hidden = true;
}

/** @param {unknown} error */
export function showFailure(error) {
  byId("table").hidden = true;
  if (error instanceof TooOldError) {
    byId("too-old").hidden = false;
    return;
  }
  // Without a catalogue, the words of index.html stand.
  if (isWorded()) {
    const reason = error instanceof MalpanError ? REASONS[error.code] : undefined;
    byId("failure-title").textContent = t("failureTitle");
    byId("failure-reason").textContent = t(reason ?? "failureOther");
  }
  byId("failure-detail").textContent = error instanceof Error ? error.message : String(error);
  byId("failure").classList.remove("waiting");
  byId("failure").hidden = false;
}
