/** @import { Library } from "../storage/library.js" */
import { t } from "../i18n/i18n.js";
import { download } from "../shell/download.js";
import { warn } from "../shell/notice.js";
import { isRecord, today } from "../storage/record.js";

const GAMES_AT_ONCE = 500;

/**
 * Downloads games as one PGN file.
 *
 * @param {Library} library
 * @param {{ id: string }[]} games
 * @param {string} [name]
 */
export async function exportGames(library, games, name = `malpan-${today()}`) {
  const parts = [];
  let exported = 0;
  for (let at = 0; at < games.length; at += GAMES_AT_ONCE) {
    const ids = games.slice(at, at + GAMES_AT_ONCE).map(({ id }) => id);
    const records = (await library.getMany(ids)).filter(isRecord);
    parts.push(new Blob(records.map(({ pgn }) => `${pgn}\n\n`)));
    exported += records.length;
  }
  if (exported > 0) download(`${name}.pgn`, parts);
  if (games.length === 0) warn(t("nothingToExport"));
  if (exported < games.length) warn(t("notExported", { count: games.length - exported }));
}
