/** @import { Words } from "../i18n/catalogue.js" */
/** @import { LinkKind } from "./codec.js" */
import { MalpanError } from "../../api/index.js";
import { catalogue } from "../i18n/catalogue.js";
import { LinkError, readLink } from "./codec.js";

/** @type {Words<typeof import("../../../locales/en/links.json")>} */
const t = catalogue("links");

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

/** @type {Record<LinkKind, string>} */
const SCREENS = {
  position: "analysis",
  game: "analysis",
  play: "play",
  set: "solve",
  puzzle: "solve",
  result: "class",
};

/** @param {string} fragment What it holds and the screen that opens it, or why it cannot be read. */
export const linkOrRefusal = (fragment) =>
  readLink(fragment).then((link) => ({ ...link, screen: SCREENS[link.kind] }), describeRefusal);
