/** @import { Context } from "../context.js" */
import { addressOf } from "../base/address.js";

/**
 * Takes pasted text to its screen.
 *
 * @param {Pick<Context, "go">} context
 * @param {string} text One of our links, a FEN, or else games.
 */
export function goToText({ go }, text) {
  const [, link] = /^\s*(?:https?|file):[^#\s]*(#v\d[\s\S]*)/.exec(text) ?? [];
  if (link) go(link);
  else if (/^(\w+\/){5}.*$/.test(text.trim())) go(addressOf("setup"), { cargo: { text } });
  else go(addressOf("library"), { cargo: { text } });
}
