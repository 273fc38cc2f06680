/** @import { Malpan } from "../lib/malpan.js" */
/** @import { App } from "../app/app.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { t } from "../i18n/i18n.js";
import { download } from "../shell/download.js";
import { warn } from "../shell/notice.js";
import { refusalOf } from "../shell/refusal.js";
import { isRecord, today } from "../storage/record.js";

const GAMES_AT_ONCE = 500;

/**
 * @param {Malpan} malpan
 * @param {GameRecord} record
 */
function pgnOf(malpan, { pgn, review }) {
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
 * Downloads games as one PGN file, with their reviews written in.
 *
 * @param {App} app
 * @param {{ id: string }[]} games
 * @param {string} [name]
 */
export async function exportGames({ library, malpan }, games, name = `malpan-${today()}`) {
  const parts = [];
  let exported = 0;
  for (let at = 0; at < games.length; at += GAMES_AT_ONCE) {
    const ids = games.slice(at, at + GAMES_AT_ONCE).map(({ id }) => id);
    const records = (await library.getMany(ids)).filter(isRecord);
    parts.push(new Blob(records.map((record) => `${pgnOf(malpan, record)}\n\n`)));
    exported += records.length;
  }
  if (exported > 0) download(`${name}.pgn`, parts);
  if (games.length === 0) warn(t("nothingToExport"));
  if (exported < games.length) warn(t("notExported", { count: games.length - exported }));
}
