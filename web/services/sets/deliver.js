// Where files and text go that no screen has taken.

/** @import { Context } from "../context.js" */
import { addressOf } from "../base/address.js";
import { goToText } from "../links/pasted.js";
import { hasResultLink } from "./find-results.js";

/** In bytes. More than a full set with the longest prompts takes. */
const LARGEST_SET_FILE = 500_000;

/** @param {File} file An export of My games may have a set's games too, but among others. */
async function isSetFile(file) {
  const text = file.size > LARGEST_SET_FILE ? "" : await file.text().catch(() => "");
  const tags = text.match(/^\[MalpanSet .*/gm) ?? [];
  return new Set(tags).size === 1 && tags.length === text.match(/^\[Event /gm)?.length;
}

/** @param {File[]} files In My games, a pupil would see their answers. */
export const areSetFiles = async (files) =>
  (await Promise.all(files.map(isSetFile))).every(Boolean);

/**
 * @param {Pick<Context, "go">} context
 * @param {File[]} files
 * @param {string} text If there are none.
 */
export async function deliver(context, files, text) {
  const given = files.length > 0 ? files : [new File([text], "")];
  if (await areSetFiles(given)) context.go(addressOf("sets"), { cargo: { files: given } });
  else if (files.length > 0) context.go(addressOf("library"), { cargo: { files } });
  else if (hasResultLink(text)) context.go(addressOf("class"), { cargo: { text } });
  else goToText(context, text);
}
