/** @import { Key } from "../../services/i18n/catalogue.js" */
/** @import { Card, Exercise } from "../../services/storage/cards.js" */
import { language, t } from "../../services/i18n/catalogue.js";
import { element } from "../../ui/dom.js";

/** @type {Partial<Record<string, Key>>} */
const THEMES = {
  "hanging-piece": "themeHanging",
  exchange: "themeExchange",
  fork: "themeFork",
  pin: "themePin",
  skewer: "themeSkewer",
  "discovered-attack": "themeDiscovered",
  promotion: "themePromotion",
  "back-rank": "themeBackRank",
  "hanging-king": "themeKing",
  "allows-mate": "themeMated",
  "loses-material": "themeLost",
  "allows-stalemate": "themeStalemate",
  "missed-mate": "themeMissedMate",
  "missed-material": "themeMissed",
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {Exercise} exercise */
function themeOf({ kind, motif }) {
  if (kind === "missed-material" && motif === "hanging-piece") return t("themeUntaken");
  const named = kind === "missed-mate" ? kind : (motif ?? kind ?? "");
  return t((Object.hasOwn(THEMES, named) && THEMES[named]) || "themeOther");
}

/** @param {number} time "in 2 days" */
export function whenOf(time) {
  const wait = time - Date.now();
  const [unit, length] = UNITS.find(([, each]) => wait >= 0.95 * each) ?? UNITS[2];
  return new Intl.RelativeTimeFormat(language()).format(
    Math.max(1, Math.round(wait / length)),
    unit,
  );
}

/** @param {Card} card */
export const isDue = ({ schedule }) => schedule.due <= Date.now();

/**
 * How many cards are due, and the kinds of mistake, the commonest first.
 *
 * @param {Card[]} cards
 */
export function overviewOf(cards) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const theme of cards.map(themeOf)) counts.set(theme, (counts.get(theme) ?? 0) + 1);
  const most = String(Math.max(...counts.values()));
  const rows = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([theme, count]) =>
      element(
        "li",
        {},
        element("span", {}, theme),
        element("progress", { max: most, value: String(count), "aria-hidden": "true" }),
        ` ${count}`,
      ),
    );
  const tally = t("cardCount", { total: cards.length, due: cards.filter(isDue).length });
  return [
    element("h2", {}, `${t("commonMistakes")} `, element("small", {}, tally)),
    rows.length > 0 ? element("ol", { class: "themes" }, ...rows) : element("p", {}, t("noThemes")),
  ];
}
