/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { ClassResult } from "../../services/storage/class-results.js" */
/** @import { Homework } from "../../services/storage/homework.js" */
/** @import { StoredSet } from "../../services/storage/sets.js" */
import { addressOf } from "../../services/base/address.js";
import { askForTitle } from "../../services/sets/ask-title.js";
import { createSet } from "../../services/sets/edits.js";
import { hasResultLink } from "../../services/sets/find-results.js";
import { t as setWords, titleOf } from "../../services/sets/words.js";
import { ClassResultStore } from "../../services/storage/class-results.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { HomeworkStore } from "../../services/storage/homework.js";
import { SetStore } from "../../services/storage/sets.js";
import { Adder } from "./adder.js";
import { OpenSet } from "./open-set.js";
import { openFile } from "./opening.js";
import { t } from "./words.js";

const stores = () =>
  /** @type {const} */ ([SetStore.shared, HomeworkStore.shared, ClassResultStore.shared]);

/** The sets that the player has made or been given, or one of the first kind. */
export class SetsController {
  /** @type {StoredSet[]} */
  sets = [];
  /** @type {Homework[]} */
  homework = [];
  /** @type {OpenSet | null} */
  open = null;
  /** @type {string | undefined} The set that the address names. */
  id;
  /** Whether the coach, which an open set needs, could not be fetched. */
  hasFailed = false;
  context;
  adder;
  /** @type {ClassResult[]} */
  #results = [];
  /** @type {Coach | null} */
  #coach = null;
  /** @type {(() => void)[]} */
  #stops = [];
  #reading = 0;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.adder = new Adder(context);
  }

  get isBusy() {
    return this.adder.batches > 0;
  }

  /** @param {Address} address */
  async enter({ id }) {
    this.leave();
    this.id = id;
    this.#stops = stores().map((store) => store.listen(() => this.#read()));
    await this.#read();
    if (id) this.loadCoach();
  }

  leave() {
    for (const stop of this.#stops.splice(0)) stop();
    this.open?.close();
    [this.open, this.id] = [null, undefined];
  }

  async loadCoach() {
    this.#coach ??= await this.context.coach.load().catch(() => null);
    this.hasFailed = !this.#coach;
    this.#show();
    return this.#coach;
  }

  /** @param {string} id */
  resultsOf(id) {
    return this.#results.filter(({ set }) => set === id);
  }

  /** @type {(files: File[], text: string) => boolean} A backup still goes to My games. */
  take(files, text) {
    if (files.some(({ name }) => /\.jsonl$/i.test(name))) return false;
    this.openFiles(files.length > 0 ? files : [new File([text], "")], text);
    return true;
  }

  /**
   * An open set gains their exercises. On the list, each makes a set.
   *
   * @param {File[]} files
   * @param {string} [text] If it was pasted.
   */
  async openFiles(files, text = "") {
    const { context, adder, open } = this;
    const isLink = hasResultLink(text) || /^\s*(https?|file):/.test(text);
    if (open && !isLink) return open.addFiles(files);
    const coach = files.length > 0 && (await this.loadCoach());
    if (coach === null) context.ui.warn(t("coachFailed"));
    if (coach) for (const file of files) await openFile({ context, coach, adder }, file);
  }

  create() {
    const { ui, go } = this.context;
    askForTitle(
      ui,
      () => ({ title: setWords("newSet"), action: t("create") }),
      async (title) => go(addressOf("sets", { id: await createSet({ title }) })),
    );
  }

  /** @param {StoredSet} set Its results go with it, since they have pupils' names. */
  async deleteSet(set) {
    const results = this.resultsOf(set.id);
    if (!(await this.#confirm(set, () => t("deleteSet", { count: results.length })))) return;
    const wasOpen = this.id === set.id;
    if (wasOpen) this.leave();
    await orFailure(ClassResultStore.shared.erase(results.map(({ id }) => id)));
    await orFailure(SetStore.shared.erase([set.id]));
    if (wasOpen) this.context.go(addressOf("sets"), { replace: true });
  }

  /** @param {Homework} homework */
  async deleteHomework(homework) {
    if (await this.#confirm(homework, () => t("deleteHomework"))) {
      await orFailure(HomeworkStore.shared.erase([homework.id]));
    }
  }

  /** @type {(set: { title: string }, text: () => string) => Promise<unknown>} */
  #confirm(set, text) {
    return this.context.ui.ask(() => ({
      title: t("deleteThis", { title: titleOf(set) }),
      text: text(),
      answers: { yes: t("delete") },
    }));
  }

  async #read() {
    const reading = ++this.#reading;
    const [sets, homework, results] = stores();
    const all = await orFailure(Promise.all([sets.values(), homework.values(), results.values()]));
    if (reading !== this.#reading || all instanceof StorageError) return;
    [this.sets, this.homework, this.#results] = all;
    this.#show();
  }

  #show() {
    const set = this.sets.find(({ id }) => id === this.id);
    if (!set) {
      this.open?.close();
      this.open = null;
    } else if (this.open) this.open.show(set);
    else if (this.#coach) this.open = new OpenSet(this.context, this.#coach, this.adder, set);
    this.context.redraw();
  }
}
