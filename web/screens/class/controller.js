/** @import { Piece } from "../../api/malpan.js" */
/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { ClassTable } from "../../services/sets/class-table.js" */
/** @import { ExerciseSet, SetExercise } from "../../services/sets/set.js" */
/** @import { Intake } from "../../services/sets/take-results.js" */
/** @import { ClassResult } from "../../services/storage/class-results.js" */
import { addressOf } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { classTable } from "../../services/sets/class-table.js";
import { hasResultLink, LONGEST_TEXT, MOST_LINKS } from "../../services/sets/find-results.js";
import { takeResultLink, takeResults } from "../../services/sets/take-results.js";
import { titleOf } from "../../services/sets/words.js";
import { ClassResultStore, idOfResult } from "../../services/storage/class-results.js";
import { describeTrouble, orFailure, StorageError } from "../../services/storage/failure.js";
import { SetStore } from "../../services/storage/sets.js";
import { csvOf } from "./export.js";
import { reportOf } from "./report.js";
import { t } from "./words.js";

/** More than any class. A browser takes seconds to lay out hundreds of rows of 100 exercises. */
export const ROWS_AT_ONCE = 50;
/** Games and backups still go to My games. */
const OTHERS_FILE = /\.(pgn|epd|jsonl)$/i;
/** @type {ClassTable} */
const NO_TABLE = { rows: [], columns: [] };

/** The results of one set. With no set, it can still say what became of a link. */
export class ClassController {
  /** @type {ExerciseSet | undefined} */
  set;
  table = NO_TABLE;
  /** The first row on show. */
  from = 0;
  isReading = false;
  /** @type {Intake | null} */
  #intake = null;
  #context;
  /** @type {string | undefined} */
  #id;
  /** @type {(() => void)[]} */
  #stops = [];
  #visit = 0;
  #reading = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  get isBusy() {
    return this.isReading;
  }

  get report() {
    return this.#intake && reportOf(this.#intake, this.set?.id);
  }

  /** @param {Address} address */
  async enter({ id, cargo }) {
    this.leave();
    this.#id = id;
    this.#stops = [SetStore.shared, ClassResultStore.shared].map((store) =>
      store.listen(() => this.#read()),
    );
    [this.set, this.table] = [undefined, NO_TABLE];
    await this.#read();
    const link = cargo?.link;
    if (link) await this.#takeIn(() => takeResultLink(link.content));
    else if (cargo?.text) this.paste(cargo.text);
  }

  leave() {
    for (const stop of this.#stops.splice(0)) stop();
    this.#visit++;
    this.#reading++;
    this.#intake = null;
    this.from = 0;
    this.isReading = false;
  }

  /** @type {(files: File[], text: string) => boolean} */
  take(files, text) {
    const isOurs =
      files.length > 0 ? !files.some(({ name }) => OTHERS_FILE.test(name)) : hasResultLink(text);
    if (isOurs && files.length > 0) this.openFiles(files);
    else if (isOurs) this.paste(text);
    return isOurs;
  }

  /** @param {string} text */
  paste(text) {
    return this.#takeIn(() => takeResults(text));
  }

  /** @param {File[]} files */
  async openFiles(files) {
    if (files.length === 0) return;
    if (files.reduce((sum, { size }) => sum + size, 0) > LONGEST_TEXT)
      return this.#refuseAsTooMuch();
    const texts = await Promise.all(files.map((file) => file.text())).catch(() => null);
    if (texts) await this.paste(texts.join("\n"));
    else this.#context.ui.warn(t("unreadableFile"));
  }

  dismissReport() {
    this.#intake = null;
    this.#context.redraw();
  }

  /** @param {number} row It is brought on show. */
  turnTo(row) {
    const last = this.table.rows.length - 1;
    this.from = Math.floor(Math.max(0, Math.min(row, last)) / ROWS_AT_ONCE) * ROWS_AT_ONCE;
    this.#context.redraw();
  }

  /** @param {ClassResult} result */
  async remove(result) {
    const store = ClassResultStore.shared;
    const { ui } = this.#context;
    const undo = async () => {
      await orFailure(store.merge([{ ...result, updated: Date.now() }]));
      ui.inform(t("restored", { name: result.name }));
    };
    await orFailure(store.erase([result.id]));
    ui.inform(t("deleted", { name: result.name }), { label: t("undo"), act: undo });
  }

  exportCsv() {
    if (this.set) this.#context.ui.download(`${titleOf(this.set)}.csv`, [csvOf(this.table)]);
  }

  /** @param {SetExercise} exercise It has none if it is damaged. */
  piecesOf({ rules, fen }) {
    /** @type {Partial<Record<string, Piece>>} */
    let pieces = {};
    catchEngineError(() => {
      ({ pieces } = this.#context.malpan.setUp({ rules, fen }));
    });
    return pieces;
  }

  async #read() {
    const reading = ++this.#reading;
    const id = this.#id;
    if (!id) return;
    const stored = await orFailure(
      Promise.all([SetStore.shared.get(id), ClassResultStore.shared.ofSet(id)]),
    );
    if (reading !== this.#reading || stored instanceof StorageError) return;
    const [set, results] = stored;
    this.set = set;
    this.table = set ? classTable(this.#context.malpan, set, results) : NO_TABLE;
    this.turnTo(this.from);
  }

  #refuseAsTooMuch() {
    this.#context.ui.warn(t("tooMuch", { links: MOST_LINKS, megabytes: LONGEST_TEXT / 1e6 }));
  }

  /** @param {() => Promise<Intake | null>} take */
  async #takeIn(take) {
    const { ui, redraw, setAddress } = this.#context;
    const visit = this.#visit;
    this.isReading = true;
    ui.clearNotice();
    redraw();
    const intake = await orFailure(take());
    if (visit !== this.#visit) return;
    if (intake instanceof StorageError) {
      this.isReading = false;
      // What was pasted or opened is nowhere else on the page.
      const again = { label: t("tryAgain"), act: () => void this.#takeIn(take) };
      return ui.warn(describeTrouble(intake.trouble), again);
    }
    if (!this.set) this.#id = intake?.taken[0]?.set.id ?? this.#id;
    if (this.#id) setAddress(addressOf("class", { id: this.#id }));
    await this.#read();
    this.isReading = false;
    this.#intake = intake;
    redraw();
    if (!intake) return this.#refuseAsTooMuch();
    const ids = new Set(intake.taken.map(({ result }) => idOfResult(result)));
    this.turnTo(this.table.rows.findIndex(({ result }) => ids.has(result.id)));
    const lines = reportOf(intake, this.set?.id);
    ui.announce(
      lines.flatMap(({ text, link }) => [text, ...(link ? [link.label] : [])]).join(" "),
      { after: true },
    );
  }
}
