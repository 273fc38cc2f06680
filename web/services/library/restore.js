/** @import { Entry, GameRecord } from "../storage/record.js" */
/** @import { ImportJob, Stores } from "./import-job.js" */
import { FindingsIndex } from "../report/findings-index.js";
import { isDeep } from "../review/saved-review.js";
import { noteBackup } from "../storage/persistence.js";
import { restoreProfile } from "../storage/profile.js";
import { entryOf, isRecord } from "../storage/record.js";
import { addRatedResults } from "../storage/results.js";
import { restoreSettings } from "../storage/settings.js";
import { titleOf } from "../storage/titles.js";
import { BACKUP_FORMAT, BACKUP_VERSION, readBackup } from "./backup.js";
import { DuplicateFinder } from "./duplicates.js";
import { areTwins, copyIdOf, faultOf, mergeTwins, mergeVersions } from "./merge.js";
import { ValueRestorer } from "./restore-values.js";
import { ReviewWriter } from "./review-writer.js";
import { t } from "./words.js";

/**
 * Adds what the library lacks, and brings up to date what it has.
 *
 * @param {Stores} stores
 * @param {ImportJob} job
 * @param {File} file
 */
export async function restoreBackup(stores, job, file) {
  const entries = await stores.library.listEverything();
  const remark = (/** @type {string} */ text) => job.remark(file.name, text);
  const games = new GameRestorer(stores, job, entries, remark);
  const others = stores.kinds.map((kind) => new ValueRestorer(stores.malpan, job, kind, remark));
  /** @type {any} */
  let heading;
  for await (const { value, fraction } of readBackup(file)) {
    if (!(await job.proceed(fraction))) return;
    const other = others.find(({ kind }) => value?.[kind.line] !== undefined);
    if (heading === undefined) {
      heading = value?.format === BACKUP_FORMAT ? value : null;
      if (heading?.version > BACKUP_VERSION) return remark(t("backupNewer"));
      if (!heading) remark(t("backupDamaged"));
      if (heading || !(isRecord(value) || other)) continue;
    }
    await (other ? other.take(value[other.kind.line]) : games.take(value));
  }
  await job.store();
  for (const each of others) await each.store();
  if (games.count < heading?.games)
    remark(t("backupCut", { count: games.count, total: heading.games }));
  for (const each of others) each.remarkOnMissing(heading?.[each.kind.name]);
  if (heading?.settings && !restoreSettings(heading.settings)) remark(t("settingsUnsaved"));
  if (heading?.results?.length > 0 && !addRatedResults(heading.results)) remark(t("ratingUnsaved"));
  if (heading?.profile && !restoreProfile(heading.profile)) remark(t("namesUnsaved"));
  // The file is then a backup of all that is here.
  if (entries.length === 0 && Number.isFinite(heading?.made)) noteBackup(heading.made);
}

class GameRestorer {
  count = 0;
  #malpan;
  #job;
  #remark;
  #marks;
  #finder;
  #reviews;
  #findings;
  /** The stored games that a line has been matched with. None is the twin of a second. */
  #matched = new Set();

  /**
   * @param {Stores} stores
   * @param {ImportJob} job
   * @param {Entry[]} entries
   * @param {(text: string) => void} remark
   */
  constructor(stores, job, entries, remark) {
    this.#malpan = stores.malpan;
    this.#job = job;
    this.#remark = remark;
    this.#marks = new Map(entries.map(({ id, mark }) => [id, mark]));
    this.#finder = new DuplicateFinder(stores, entries);
    this.#reviews = new ReviewWriter(stores);
    this.#findings = FindingsIndex.of(stores);
  }

  /** @param {unknown} value */
  async take(value) {
    const malpan = this.#malpan;
    const number = ++this.count;
    const fault = isRecord(value) ? faultOf(malpan, value) : null;
    if (!isRecord(value) || fault) {
      this.#job.failed++;
      return this.#remark(t("backupGameDamaged", { number, reason: fault?.message ?? "" }).trim());
    }
    const { id, pgn } = value;
    const mark = this.#marks.get(id);
    const twin = mark === undefined && !value.deleted ? await this.#findTwin(value) : undefined;
    this.#matched.add(twin?.id ?? id);
    const others = mark === undefined ? [] : [copyIdOf(value), copyIdOf({ id, mark })];
    this.#job.queue({
      reads: [id, ...(twin ? [twin.id] : others)],
      size: pgn.length,
      take: (values) =>
        twin && values.get(twin.id)?.mark === twin.mark && !values.has(id)
          ? mergeTwins(values, values.get(twin.id), value)
          : mergeVersions(malpan, values, value),
    });
    // It may take the place of an ordinary review, whose findings must then go.
    if (isDeep(value.review) && (twin || mark !== undefined)) {
      await this.#findings.forgetAround(twin?.id ?? id, () => this.#job.store());
    }
  }

  /** @param {GameRecord} record */
  async #findTwin(record) {
    if (!this.#finder.mayHave(record.summary)) return undefined;
    const tree = this.#malpan.createTree({ pgn: record.pgn });
    const found = await this.#finder.find(record.summary, tree).finally(() => tree.dispose());
    const free = found.filter(({ id }) => !this.#matched.has(id));
    for (const ours of free) {
      if (await areTwins(this.#malpan, this.#reviews, ours, record)) return ours;
    }
    if ([record, ...free].some(({ id }) => this.#reviews.missed.has(id))) {
      this.#remark(t("maybeTwice", { title: titleOf(entryOf(record)) }));
    }
    return undefined;
  }
}
