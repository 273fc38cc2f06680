// The deck in words.

/** @import { Card, Exercise } from "../storage/cards.js" */
import { DAY, HOUR, MINUTE } from "../base/time.js";
import { language } from "../i18n/catalogue.js";
import { queueOf } from "./queue.js";
import { t } from "./words.js";

/** @type {Partial<Record<string, Parameters<typeof t>[0]>>} */
const THEMES = {
  "hanging-piece": "themeHanging",
  "loose-pawn": "themePawn",
  exchange: "themeExchange",
  fork: "themeFork",
  "double-attack": "themeFork",
  "double-check": "themeDiscovered",
  "trapped-piece": "themeTrapped",
  deflection: "themeDeflection",
  attraction: "themeAttraction",
  "removing-the-defender": "themeDefender",
  "in-between-move": "themeInBetween",
  "runaway-pawn": "themePromotion",
  "smothered-mate": "themeMated",
  "ignored-threat": "themeThreat",
  "allows-draw": "themeDrawGiven",
  "missed-draw": "themeDrawMissed",
  positional: "themePosition",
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
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
];

/** @param {Exercise} exercise */
function themeOf({ kind, motif, puzzle }) {
  if (puzzle) return t("themePuzzle");
  const isFree = motif === "hanging-piece" || motif === "loose-pawn";
  if (kind === "missed-material" && isFree) return t("themeUntaken");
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

/** @param {Card[]} cards When none is due. */
export function describeWait(cards) {
  const { heldBack, next } = queueOf(cards);
  if (heldBack > 0) return t("heldBack", { count: heldBack });
  return t("nextDue", { when: whenOf(next ?? Date.now()) });
}

/**
 * @param {Exercise[]} cards
 * @returns {[string, number][]} The kinds of mistake with their counts, the commonest first.
 */
export function kindsOf(cards) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const theme of cards.map(themeOf)) counts.set(theme, (counts.get(theme) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
