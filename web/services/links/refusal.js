import { MalpanError } from "../../api/index.js";
import { t } from "../i18n/catalogue.js";
import { LinkError } from "./codec.js";

/**
 * Why a link could not be read, in the user's words. Any other error is a fault of ours and is
 * thrown on.
 *
 * @param {unknown} error
 */
export function describeRefusal(error) {
  if (error instanceof LinkError) return t(error.key);
  if (error instanceof MalpanError) return t("linkInvalid", { reason: error.message });
  throw error;
}
