/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { GameRecord } from "../storage/record.js" */

import { catchEngineError } from "../base/engine-error.js";
import { t } from "../i18n/catalogue.js";
import { isRecord, today } from "../storage/record.js";
import { batchesOf } from "../storage/values.js";

/**
 * The game with its review written in, if it has one.
 *
 * @param {Malpan} malpan
 * @param {GameRecord} record
 */
export function reviewedPgnOf(malpan, { pgn, review }) {
  let text = pgn;
  if (!review) return text;
  catchEngineError(() => {
    const tree = malpan.createTree({ pgn });
    if (!catchEngineError(() => tree.addReview(review))) text = tree.pgn();
    tree.dispose();
  });
  return text;
}

/**
 * Games as one PGN file. It is made of blobs, which the browser can keep on disk.
 *
 * @param {Pick<Context, "library" | "malpan">} context
 * @param {{ id: string }[]} games
 */
export async function pgnFileOf({ library, malpan }, games) {
  const parts = [];
  let count = 0;
  for (const ids of batchesOf(games.map(({ id }) => id))) {
    const records = (await library.getMany(ids)).filter(isRecord);
    parts.push(new Blob(records.map((record) => `${reviewedPgnOf(malpan, record)}\n\n`)));
    count += records.length;
  }
  return { file: new Blob(parts), count };
}

/**
 * @param {Context} context
 * @param {{ id: string }[]} games
 * @param {string} [name]
 */
export async function exportGames(context, games, name = `malpan-${today()}`) {
  const { file, count } = await pgnFileOf(context, games);
  if (count > 0) context.ui.download(`${name}.pgn`, [file]);
  if (games.length === 0) context.ui.warn(t("nothingToExport"));
  if (count < games.length) context.ui.warn(t("notExported", { count: games.length - count }));
}

/** @param {Context} context The games that storage has refused, or all of them if it has refused none. */
export async function exportUnsaved(context) {
  const unsaved = context.library.unsaved();
  await exportGames(context, unsaved.length > 0 ? unsaved : await context.library.list());
}
