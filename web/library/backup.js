// A backup is lines of JSON: a heading, and then a record or a card a line. See docs/library.md.

/** @import { App } from "../app/app.js" */
/** @import { Intake } from "./intake.js" */
import { t } from "../i18n/i18n.js";
import { download } from "../shell/download.js";
import { isCard } from "../storage/cards.js";
import { isRecord, today } from "../storage/record.js";
import { allSettings, restoreSettings } from "../storage/settings.js";
import { copyOf } from "../storage/titles.js";

const FORMAT = "malpan-backup";
/** Version 1 has no cards, and is otherwise the same. */
const VERSION = 2;
const MOST_MEGABYTES = 1024;
const LONGEST_LINE = 200_000_000;

/** @param {unknown} value A damaged one may hold what JSON cannot. */
function lineOf(value) {
  try {
    return `${JSON.stringify(value)}\n`;
  } catch {
    return "null\n";
  }
}

/** @param {App} app */
export async function backUp({ library, later: { deck } }) {
  const parts = [];
  let games = 0;
  for await (const values of library.everything()) {
    parts.push(new Blob(values.map(lineOf)));
    games += values.length;
  }
  const cards = await deck.store.everything();
  parts.push(new Blob(cards.map((card) => lineOf({ card }))));
  const counts = { games, cards: cards.length };
  const heading = { format: FORMAT, version: VERSION, ...counts, settings: allSettings() };
  download(`malpan-backup-${today()}.jsonl`, [lineOf(heading), ...parts]);
}

/** @param {Blob} file */
export async function isBackup(file) {
  return new RegExp(`^\\s*{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 100).text());
}

/**
 * Each line that is not blank, parsed, or null if it is no JSON.
 *
 * @param {Blob} file
 * @returns {AsyncGenerator<{ value: any, fraction: number }>}
 */
async function* readLines(file) {
  const reader = file.stream().getReader();
  const decoder = new TextDecoder();
  let [unfinished, bytes] = ["", 0];
  for (let ended = false; !ended; ) {
    const { value: part, done } = await reader.read();
    ended = done;
    bytes += part?.length ?? 0;
    const lines = (decoder.decode(part, { stream: !ended }) + (ended ? "\n" : "")).split("\n");
    lines[0] = unfinished.length > LONGEST_LINE ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter((each) => each.trim() !== "")) {
      yield { value: parse(line), fraction: bytes / file.size };
    }
  }
}

/** @param {string} line */
function parse(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/**
 * Adds what the library lacks, and removes nothing. A game that differs from its namesake in the
 * library is kept beside it.
 *
 * @param {{ name: string, file: Blob }} source
 * @param {Intake} intake
 * @param {App} app
 */
export async function restoreBackup({ name, file }, intake, { library, later: { deck } }) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return intake.remark(name, t("backupTooLarge", { megabytes: MOST_MEGABYTES }));
  }
  const lines = readLines(file);
  const heading = (await lines.next()).value?.value;
  if (![1, VERSION].includes(heading?.version)) {
    return intake.remark(name, t(heading?.version > VERSION ? "backupNewer" : "backupDamaged"));
  }
  const entries = await library.list();
  const marks = new Map(entries.map(({ id, mark }) => [id, mark]));
  const imported = new Set(entries.filter(({ kind }) => kind === "import").map(({ mark }) => mark));
  let [count, cards] = [0, 0];
  for await (const { value, fraction } of lines) {
    if (!(await intake.proceed(fraction))) return;
    if (value?.card !== undefined) {
      cards++;
      if (!isCard(value.card)) intake.remark(name, t("backupCardDamaged", { number: cards }));
      else if (await deck.restore(value.card)) intake.cards++;
      continue;
    }
    count++;
    if (!isRecord(value)) {
      intake.failed++;
      intake.remark(name, t("backupGameDamaged", { number: count }));
      continue;
    }
    const clashes = marks.has(value.id) && marks.get(value.id) !== value.mark;
    const id = clashes ? `${value.id}~${value.mark}` : value.id;
    if (marks.has(id) || (value.summary.kind === "import" && imported.has(value.mark))) {
      intake.duplicates++;
      if (value.review && !(await library.get(id))?.review)
        await library.keepReview(id, value.review);
    } else {
      marks.set(id, value.mark);
      intake.add(clashes ? copyOf(value, id) : value);
    }
  }
  if (count < heading.games) intake.remark(name, t("backupCut", { count, total: heading.games }));
  if (cards < heading.cards)
    intake.remark(name, t("backupCardsCut", { count: cards, total: heading.cards }));
  restoreSettings(heading.settings);
}
