// What is stored for a game. docs/dev/formats.md describes the format.

import { digest } from "../base/digest.js";
/** @import { Result, Rules, SavedGame, Side, Tree } from "../../api/malpan.js" */
import { RULES } from "../base/rules.js";
import { SIDES } from "../base/sides.js";
import { openingOf } from "../openings/names.js";

export const RECORD_VERSION = 1;

/**
 * @typedef {object} Origin
 * @property {"computer" | "person" | "friend" | "analysis" | "import"} kind
 * @property {Side | null} side The player's, against the computer or a friend.
 * @property {number | null} level The computer's, or its rating.
 *
 * @typedef {object} Facts
 * @property {string} white
 * @property {string} black
 * @property {string} event
 * @property {string} date As much of "2026-12-25" as is known.
 * @property {string} opening
 * @property {Result} result
 * @property {Rules} rules
 * @property {number} plies
 * @property {boolean} playing
 * @property {string} fingerprint Equal for two copies of one game.
 *
 * @typedef {Origin & Facts} Summary
 *
 * @typedef {object} Content
 * @property {string} pgn
 * @property {Summary} summary
 * @property {string} mark Changes with the moves and notes, but not as time passes.
 * @property {SavedGame} [state] What resumes a game that was played here.
 * @property {string} [link] The name that a game with a friend has in its links.
 *
 * @typedef {object} Filing
 * @property {number} version
 * @property {string} id
 * @property {string} shelf
 * @property {string} title Empty unless the game has been renamed.
 * @property {string[]} [review] Each move's `saved`. The engine refuses it once the moves differ.
 * @property {string[]} [collections] The names of those that it is in.
 * @property {Record<string, number>} [chapterNumbers] By study, where its tag has been given to
 *   another. 0 is no number.
 * @property {number} updated
 * @property {string} writer Whoever wrote it last.
 * @property {number} revision Counts that writer's writes.
 * @property {number} [unfinishedAt] Set while the game is in progress, and not in the bin.
 * @property {number} [deleted] When it was put in the bin.
 *
 * @typedef {Content & Filing} GameRecord
 *
 * @typedef {Summary & Pick<GameRecord, "id" | "shelf" | "title" | "updated" | "mark">
 *   & { reviewed: boolean, timeControl: string, collections: string }
 *   & { deleted: number, damaged?: boolean }} Entry A line of the library's list. Its collections
 *   are a name a line.
 */

/** A summary is read with every other, so a huge tag must not weigh on it. */
const LONGEST_FIELD = 120;

/** @type {Summary} */
const BLANK = {
  kind: "import",
  side: null,
  level: null,
  white: "",
  black: "",
  event: "",
  date: "",
  opening: "",
  result: "*",
  rules: "standard",
  plies: 0,
  playing: false,
  fingerprint: "",
};

const RESULTS = ["1-0", "0-1", "1/2-1/2", "*"];

/** @param {string} [tag] */
const field = (tag = "") => (/^[?\s]*$/.test(tag) ? "" : tag.slice(0, LONGEST_FIELD));

/** @param {string} [tag] "2021.06.??" */
function dateOf(tag = "") {
  const [, year = "", ...rest] = /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?/.exec(tag) ?? [];
  return [year, ...rest.filter(Boolean).map((part) => part.padStart(2, "0"))].join("-");
}

/**
 * @param {string} link The game's name in links.
 * @param {Side} side The player's.
 */
export const friendGameId = (link, side) => `friend-${link}-${side}`;

/** In local time, as "2026-12-25". */
export function today() {
  const now = new Date();
  return dateOf(`${now.getFullYear()}.${now.getMonth() + 1}.${now.getDate()}`);
}

/**
 * @param {Tree} tree
 * @param {Origin} origin
 * @returns {Content}
 */
export function contentOf(tree, { kind, side, level }) {
  const tags = tree.tags();
  const { rules, fen, result, plies, end } = tree.summary();
  const pgn = tree.pgn();
  // Sites differ in their other tags. A game with no moves has nothing but its tags.
  const moves = plies === 0 ? pgn : pgn.slice(pgn.indexOf("\n\n"));
  const date = dateOf(tags.Date) || dateOf(tags.UTCDate);
  const round = field(tags.Round).replace(/^-$/, "");
  const [white, black] = [field(tags.White), field(tags.Black)];
  const opening = openingOf(tree, end) || [tags.ECO, tags.Opening].map(field).join(" ").trim();
  const fingerprint = digest(
    [white, black, date, round, tags.UTCTime, rules, fen, moves].join("|"),
  );
  const facts = { white, black, event: field(tags.Event), date, opening, result, rules, plies };
  return {
    pgn,
    summary: { kind, side, level, ...facts, playing: false, fingerprint },
    mark: digest(pgn),
  };
}

/** @param {Summary} summary */
export const hasKnownNames = ({ side, result, rules }) =>
  (side === null || SIDES.includes(side)) && RESULTS.includes(result) && RULES.includes(rules);

/** @param {any} summary */
const isSummary = (summary) =>
  Object.entries(BLANK).every(
    ([name, blank]) => blank === null || typeof summary?.[name] === typeof blank,
  ) &&
  (summary.level === null || Number.isInteger(summary.level)) &&
  hasKnownNames(summary);

/**
 * Whether this release can read it. The engine judges the game inside when it is opened.
 *
 * @param {any} value
 * @returns {value is GameRecord}
 */
export function isRecord(value) {
  return (
    value?.version === RECORD_VERSION &&
    ["id", "shelf", "title", "pgn", "mark"].every((name) => typeof value[name] === "string") &&
    Number.isFinite(value.updated) &&
    isSummary(value.summary)
  );
}

/** @param {Entry} entry A game in progress, or an analysis board that is in no collection. */
export const isDraft = ({ playing, kind, collections }) =>
  playing || (kind === "analysis" && collections === "");

/**
 * @param {any} stored Anything that has an id. What cannot be read is listed as damaged.
 * @returns {Entry}
 */
export function entryOf(stored) {
  const deleted = Number.isFinite(stored.deleted) ? stored.deleted : 0;
  if (!isRecord(stored)) {
    const shelf = typeof stored.shelf === "string" ? stored.shelf : "";
    const filing = { id: stored.id, shelf, title: "", updated: 0, mark: "", deleted };
    return {
      ...BLANK,
      ...filing,
      reviewed: false,
      timeControl: "",
      collections: "",
      damaged: true,
    };
  }
  const { id, shelf, title, updated, mark, summary } = stored;
  const reviewed = stored.review?.length === summary.plies;
  const timeControl = field(/^\[TimeControl "(.*)"/m.exec(stored.pgn)?.[1]);
  const collections = [stored.collections].flat().join("\n");
  return {
    ...summary,
    id,
    shelf,
    title,
    updated,
    mark,
    deleted,
    reviewed,
    timeControl,
    collections,
  };
}
