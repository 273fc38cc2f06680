/** @import { App } from "../../app/app.js" */
/** @import { Entry } from "../../services/storage/record.js" */
import { t } from "../../services/i18n/catalogue.js";
import { openDialog } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";
import { LEVELS } from "../../services/storage/settings.js";
import { resultsOf } from "./fortunes.js";

const FORTUNES = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * The player's record against each level of the computer.
 *
 * @param {Entry[]} entries
 * @param {Pick<App, "malpan" | "library">} app
 */
export async function showTally(entries, { malpan, library }) {
  const finished = entries.filter(({ level, playing }) => level !== null && !playing);
  const records = await library.getMany(finished.map(({ id }) => id));
  const game = malpan.createGame();
  const results = resultsOf(game, records);
  game.dispose();

  const rows = LEVELS.flatMap((level) => {
    const earned = results.filter((each) => each.fortune && each.level === level);
    if (earned.length === 0) return [];
    const counts = FORTUNES.map(
      (fortune) => earned.filter((each) => each.fortune === fortune).length,
    );
    const name = element("th", { scope: "row" }, t("level", { level }));
    return element("tr", {}, name, ...counts.map((count) => element("td", {}, String(count))));
  });
  const leftOut = results.filter(({ fortune }) => !fortune).length;
  const headings = [t("opponent"), ...FORTUNES.map((fortune) => t(`${fortune}Games`))];
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const intro = rows.length > 0 ? undefined : t("noRecord");
  openDialog({
    title: t("yourRecord"),
    text: leftOut > 0 ? t("notCounted", { count: leftOut }) : intro,
    content: rows.length > 0 ? [element("table", { class: "tally" }, head, ...rows)] : [],
    buttons: [],
    decline: t("close"),
  });
}
