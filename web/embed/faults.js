/** @import { Values } from "../services/i18n/catalogue.js" */
import { MalpanError } from "../api/index.js";
import { withoutBackticks } from "../services/base/engine-error.js";
import { t } from "./words.js";

/** What is wrong with a board, where the engine is not the one to say. */
export class Fault extends Error {
  /**
   * @param {Parameters<typeof t>[0]} key
   * @param {Values} [values]
   */
  constructor(key, values) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** @param {unknown} error */
export function describeFault(error) {
  if (error instanceof Fault) return t(error.key, error.values);
  return error instanceof MalpanError ? withoutBackticks(error.message) : t("failureOther");
}
