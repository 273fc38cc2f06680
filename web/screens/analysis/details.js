/** @import { Tree } from "../../api/malpan.js" */
/** @import { Field } from "../../ui/dialog.js" */
import { t } from "../../services/i18n/catalogue.js";
import { askToFillIn } from "../../ui/dialog.js";
import { RESULT_SIGNS } from "../../services/games/result.js";

const LABELS = /** @type {const} */ ({
  White: "white",
  Black: "black",
  Event: "event",
  Site: "site",
  Date: "date",
  Round: "round",
});

/**
 * Edits the seven tags that every PGN has. The others are kept as they are.
 *
 * @param {Tree} tree
 * @param {{ fixedResult: boolean }} options
 * @param {(changed: [string, string | null][]) => void} onChange
 */
export function editDetails(tree, { fixedResult }, onChange) {
  const tags = tree.tags();
  /** @type {Record<string, Field>} */
  const fields = {};
  for (const [name, key] of Object.entries(LABELS)) {
    fields[name] = { label: t(key), value: (tags[name] ?? "").replace(/^[?.]+$/, "") };
  }
  fields.Date.attributes = { placeholder: "2026.12.31" };
  const choices = { ...RESULT_SIGNS, "*": t("noResult") };
  if (!fixedResult) fields.Result = { label: t("result"), value: tree.summary().result, choices };

  askToFillIn({ title: t("details"), fields }, (values) => {
    if (values.Date && values.Date !== fields.Date.value) {
      const parts = /^([\d?]{4})(?:[-./ ]+([\d?]{1,2})(?:[-./ ]+([\d?]{1,2}))?)?\.?$/.exec(
        values.Date,
      );
      if (!parts) return t("badDate");
      const [, year, month = "??", day = "??"] = parts;
      values.Date = [year, month.padStart(2, "0"), day.padStart(2, "0")].join(".");
    }
    const changed = Object.entries(values).filter(([name, value]) => value !== fields[name].value);
    if (changed.length > 0) onChange(changed.map(([name, value]) => [name, value || null]));
  });
}
