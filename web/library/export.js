/** @import { Malpan } from "../lib/malpan.js" */
/** @import { App } from "../app/app.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { t } from "../i18n/i18n.js";
import { download } from "../shell/download.js";
import { warn } from "../shell/notice.js";
import { refusalOf } from "../shell/refusal.js";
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
  refusalOf(() => {
    const tree = malpan.createTree({ pgn });
    if (!refusalOf(() => tree.addReview(review))) text = tree.pgn();
    tree.dispose();
  });
  return text;
}

/**
 * Games as one PGN file. It is made of blobs, which the browser can keep on disk.
 *
 * @param {Pick<App, "library" | "malpan">} app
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
 * @param {App} app
 * @param {{ id: string }[]} games
 * @param {string} [name]
 */
export async function exportGames(app, games, name = `malpan-${today()}`) {
  const { file, count } = await pgnFileOf(app, games);
  if (count > 0) download(`${name}.pgn`, [file]);
  if (games.length === 0) warn(t("nothingToExport"));
  if (count < games.length) warn(t("notExported", { count: games.length - count }));
}

/** @param {App} app The games that storage has refused, or all of them if it has refused none. */
export async function exportUnsaved(app) {
  const unsaved = app.library.unsaved();
  await exportGames(app, unsaved.length > 0 ? unsaved : await app.library.list());
}
