/** @import { ClassTable, Column } from "../../services/sets/class-table.js" */
/** @import { Mark } from "../../services/sets/marks.js" */
import { asText, writeCsv } from "../../services/sets/csv.js";
import { triesOf } from "../../services/sets/marks.js";
import { promptOf } from "../../services/sets/words.js";
import { t } from "./words.js";

/** @param {Mark | undefined} mark Only what is solved is a number, so that a column can be counted. */
function cellOf(mark) {
  if (mark?.isSolved) return triesOf(mark);
  return mark ? t("notSolved", { tries: mark.misses }) : "";
}

/** @param {ClassTable} table A line for each pupil, and then lines about the exercises. */
export function csvOf({ rows, columns }) {
  /** @type {(label: string, cell: (column: Column) => string | number) => (string | number)[]} */
  const about = (label, cell) => [label, "", ...columns.map(cell)];
  return writeCsv([
    [t("pupil"), t("solved"), ...columns.map((_, place) => t("exercise", { number: place + 1 }))],
    ...rows.map(({ result, solved, marks }) => [asText(result.name), solved, ...marks.map(cellOf)]),
    about(t("solvedBy"), ({ solved }) => solved),
    // "1.e4" would be read as 10,000.
    about(t("commonest"), ({ commonest }) => asText(commonest?.move ?? "")),
    about(t("playedByRow"), ({ commonest }) => commonest?.pupils ?? ""),
    about(t("prompt"), ({ exercise }) => asText(promptOf(exercise))),
  ]);
}
