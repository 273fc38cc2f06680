/** @import { Context } from "../context.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { orFailure } from "../storage/failure.js";
import { isRecord, today } from "../storage/record.js";
import { batchesOf } from "../storage/values.js";
import { backupKinds } from "./backup-kinds.js";
import { Backups } from "./backups.js";
import { ReviewWriter } from "./review-writer.js";
import { t } from "./words.js";

/**
 * Games as one PGN file, with their reviews. It is made of blobs, which the browser can keep on disk.
 *
 * @param {Pick<Context, "library" | "malpan" | "coach">} context
 * @param {{ id: string }[]} games
 * @param {(record: GameRecord) => GameRecord} [prepare] What is written in each one's place.
 */
export async function pgnFileOf(context, games, prepare = (record) => record) {
  const reviews = new ReviewWriter(context);
  const parts = [];
  let count = 0;
  for (const ids of batchesOf(games.map(({ id }) => id))) {
    const records = (await context.library.getMany(ids)).filter(isRecord);
    const texts = [];
    for (const record of records) texts.push(`${await reviews.pgnOf(prepare(record))}\n\n`);
    parts.push(new Blob(texts));
    count += records.length;
  }
  return { file: new Blob(parts), count, reviewsMissed: reviews.missed.size };
}

/**
 * The games go out even without the coach, since storage may be failing.
 *
 * @param {Context} context
 * @param {{ id: string }[]} games
 * @param {string} [name]
 * @param {Parameters<typeof pgnFileOf>[2]} [prepare]
 */
export async function exportGames(context, games, name = `malpan-${today()}`, prepare = undefined) {
  const { file, count, reviewsMissed } = await pgnFileOf(context, games, prepare);
  if (count > 0) context.ui.download(`${name}.pgn`, [file]);
  const faults = [
    games.length === 0 && t("nothingToExport"),
    count < games.length && t("notExported", { count: games.length - count }),
    reviewsMissed > 0 && t("reviewsNotExported", { count: reviewsMissed }),
    reviewsMissed > 0 && t("coachFailed"),
  ].filter(Boolean);
  if (faults.length > 0) context.ui.warn(faults.join(" "));
}

/**
 * What storage has refused: as PGN if it is only games, and otherwise in a backup. If it has refused
 * nothing, all the games.
 *
 * @param {Context} context
 */
export async function exportUnsaved(context) {
  const unsaved = context.library.unsaved();
  if (backupKinds().some(({ store }) => store.hasUnsaved)) {
    const failure = await orFailure(Backups.of(context).save());
    if (!failure) return;
    if (unsaved.length === 0) throw failure;
  }
  await exportGames(context, unsaved.length > 0 ? unsaved : await context.library.list());
}
