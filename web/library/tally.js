/** @import { Entry } from "../storage/record.js" */
import { t } from "../i18n/i18n.js";
import { openDialog } from "../shell/dialog.js";
import { element } from "../shell/dom.js";
import { LEVELS } from "../storage/settings.js";
import { fortuneOf } from "./search.js";

const FORTUNES = /** @type {const} */ (["won", "drawn", "lost"]);

/**
 * The player's record against each level of the computer.
 *
 * @param {Entry[]} entries
 */
export function showTally(entries) {
  const finished = entries.filter((entry) => entry.level !== null && fortuneOf(entry));
  const rows = LEVELS.flatMap((level) => {
    const fortunes = finished.filter((entry) => entry.level === level).map(fortuneOf);
    if (fortunes.length === 0) return [];
    const counts = FORTUNES.map((fortune) => fortunes.filter((each) => each === fortune).length);
    const name = element("th", { scope: "row" }, t("level", { level }));
    return element("tr", {}, name, ...counts.map((count) => element("td", {}, String(count))));
  });
  const headings = [t("opponent"), ...FORTUNES.map((fortune) => t(`${fortune}Games`))];
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  openDialog({
    title: t("yourRecord"),
    text: rows.length > 0 ? undefined : t("noRecord"),
    content: rows.length > 0 ? [element("table", { class: "tally" }, head, ...rows)] : [],
    buttons: [],
    decline: t("close"),
  });
}
