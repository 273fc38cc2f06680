// A game's tags, to read and to edit.

/** @import { Tree } from "../../api/malpan.js" */
/** @import { Field, Form } from "../../services/context.js" */
import { RESULT_SIGNS } from "../../services/games/result.js";
import { shownName } from "../../services/i18n/names.js";
import { t } from "./words.js";

const LABELS = /** @type {const} */ ({
  White: "white",
  Black: "black",
  Event: "event",
  Site: "site",
  Date: "date",
  Round: "round",
});
const OTHER_LABELS = /** @type {const} */ ({
  WhiteElo: "whiteRating",
  BlackElo: "blackRating",
  TimeControl: "timeControl",
  StudyName: "studyName",
  ChapterName: "chapterName",
});
/** The board or another line says as much. */
const UNLISTED = ["Result", "SetUp", "FEN", "Variant", "ChapterNumber"];

/** @param {string} [tag] PGN writes what is unknown with question marks. */
const known = (tag = "") => tag.replace(/^[?.]+$/, "");

/** @param {Tree} tree */
export function namesOf(tree) {
  const { White, Black } = tree.tags();
  return { white: shownName(known(White)), black: shownName(known(Black)) };
}

/**
 * @param {Tree} tree
 * @returns {[label: string, value: string][]} A tag that we have no word for goes by its own name.
 */
export function listDetails(tree) {
  const { white: White, black: Black } = namesOf(tree);
  const labels = new Map(Object.entries({ ...LABELS, ...OTHER_LABELS }));
  const { White: _white, Black: _black, ...tags } = tree.tags();
  /** @type {[string, string][]} */
  const rows = Object.entries({ White, Black, ...tags })
    .filter(([name]) => !UNLISTED.includes(name))
    .map(([name, value]) => {
      const key = labels.get(name);
      return [key ? t(key) : name, known(value)];
    });
  rows.splice(2, 0, [t("result"), RESULT_SIGNS[tree.summary().result]]);
  return rows.filter(([, value]) => value !== "" && value !== "-");
}

/**
 * For the seven tags that every PGN has. The others are kept as they are.
 *
 * @param {Tree} tree
 * @param {{ fixedResult: boolean }} options
 * @returns {Form}
 */
export function detailsForm(tree, { fixedResult }) {
  const tags = tree.tags();
  /** @type {Record<string, Field>} */
  const fields = {};
  for (const [name, key] of Object.entries(LABELS)) {
    fields[name] = { label: t(key), value: known(tags[name]) };
  }
  fields.Date.placeholder = "2026.12.31";
  const choices = { ...RESULT_SIGNS, "*": t("noResult") };
  if (!fixedResult) fields.Result = { label: t("result"), value: tree.summary().result, choices };
  return { title: t("details"), fields };
}

/**
 * @param {Form} form
 * @param {Record<string, string>} values
 * @returns {[name: string, value: string | null][] | null} Null if the date cannot be read.
 */
export function changedTags({ fields }, values) {
  let date = values.Date;
  if (date && date !== fields.Date.value) {
    const parts = /^([\d?]{4})(?:[-./ ]+([\d?]{1,2})(?:[-./ ]+([\d?]{1,2}))?)?\.?$/.exec(date);
    if (!parts) return null;
    const [, year, month = "??", day = "??"] = parts;
    date = [year, month.padStart(2, "0"), day.padStart(2, "0")].join(".");
  }
  return Object.entries({ ...values, Date: date })
    .filter(([name, value]) => value !== fields[name].value)
    .map(([name, value]) => [name, value || null]);
}
