/** @import { Context } from "../context.js" */
import { addressOf } from "../base/address.js";

/** @param {string} text Without its "#", if the text is one of our links. */
export const fragmentOfLink = (text) => /^\s*(?:https?|file):[^#\s]*#(v\d[\s\S]*)/.exec(text)?.[1];

/**
 * Takes pasted text to its screen.
 *
 * @param {Pick<Context, "go">} context
 * @param {string} text One of our links, a FEN, or else games.
 */
export function goToText({ go }, text) {
  const fragment = fragmentOfLink(text);
  if (fragment) go(`#${fragment}`);
  else if (/^(\w+\/){5}.*$/.test(text.trim())) go(addressOf("setup"), { cargo: { text } });
  else go(addressOf("library"), { cargo: { text } });
}
