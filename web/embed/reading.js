// A board's text, `fen` and `rules`, as one game.

/** @import { Malpan, PgnFinding } from "../api/malpan.js" */
/** @import { Settings } from "./settings.js" */
import { MalpanError } from "../api/index.js";
import { Fault } from "./faults.js";

export const MOST_MEGABYTES = 2;

/**
 * @param {Malpan} malpan
 * @param {string} tags They go on the text's first line, so that errors count its own lines.
 * @param {string} text
 */
function readFirst(malpan, tags, text) {
  // The result makes a game even of a lone comment. After a game's own, it is never read.
  const reader = malpan.openPgn(`${tags}${text}\n*`);
  /** @param {PgnFinding} finding */
  const toError = ({ code, message, line, column }) => {
    const own = line === 1 && column > tags.length ? column - tags.length : column;
    return new MalpanError(code, message.replace(`${column}`, `${own}`));
  };
  try {
    const { error, warnings = [] } = reader.read() ?? {};
    return { tree: reader.tree(), error: error && toError(error), warnings: warnings.map(toError) };
  } finally {
    reader.dispose();
  }
}

/**
 * The text's first game. Its own FEN and Variant tags come before the attributes.
 *
 * @param {Malpan} malpan
 * @param {Pick<Settings, "fen" | "rules">} settings
 * @param {string} text
 * @throws {MalpanError | Fault}
 */
export function readGame(malpan, { fen, rules }, text) {
  if (text.length > MOST_MEGABYTES * 2 ** 20) {
    throw new Fault("textTooLarge", { most: MOST_MEGABYTES });
  }
  let game = readFirst(malpan, "", text);
  const { Variant, FEN } = game.tree.tags();
  let tags = rules && !Variant ? `[Variant "${rules}"] ` : "";
  if (fen && !FEN) {
    const setUp = malpan.setUp({ fen, rules: Variant ? game.tree.summary().rules : rules });
    if (!setUp.playable) throw new Fault("impossiblePosition", { faults: setUp.faults.join(" ") });
    tags += `[FEN "${setUp.fen}"] `;
  }
  if (tags) {
    game.tree.dispose();
    game = readFirst(malpan, tags, text);
  }
  if (game.error) throw game.error;
  return game;
}
