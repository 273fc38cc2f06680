/** @import { Key } from "../i18n/i18n.js" */
import { t } from "../i18n/i18n.js";
import { MalpanError } from "../lib/index.js";
import { byId } from "./dom.js";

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
  const reason = error instanceof MalpanError ? REASONS[error.code] : undefined;
  byId("failure-title").textContent = t("failureTitle");
  byId("failure-reason").textContent = t(reason ?? "failureOther");
  byId("failure-detail").textContent = error instanceof Error ? error.message : String(error);
  byId("failure").classList.remove("waiting");
  byId("failure").hidden = false;
  byId("table").hidden = true;
}
