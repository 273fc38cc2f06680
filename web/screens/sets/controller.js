/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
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

/** The sets that the player has made or been given, or one of the first kind. */
export class SetsController {
  /** @type {StoredSet[]} With an address that names one, only that. */
  sets = [];
  /** @type {Homework[]} */
  homework = [];
  /** @type {Map<string, number>} By set. */
  resultCounts = new Map();
  /** @type {OpenSet | null} */
  open = null;
  /** @type {string | undefined} The set that the address names. */
  id;
  /** Whether the coach, which an open set needs, could not be fetched. */
  hasFailed = false;
  context;
  adder;
  /** @type {Coach | null} */
  #coach = null;
  /** @type {(() => void)[]} */
  #stops = [];

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.adder = new Adder(context);
  }

  get isBusy() {
    return this.adder.batches > 0;
  }

  /** @param {Address} address */
  async enter({ id, cargo }) {
    this.leave();
    this.id = id;
    [this.sets, this.homework] = [[], []];
    const [sets, results] = [SetStore.shared, ClassResultStore.shared];
    const homework = HomeworkStore.shared;
    const readSets = async () => (id ? [(await sets.get(id)) ?? []].flat() : sets.values());
    await Promise.all([
      this.#follow(sets, async () => ({ sets: await readSets() })),
      this.#follow(results, async () => ({ resultCounts: await results.counts(id) })),
      id || this.#follow(homework, async () => ({ homework: await homework.values() })),
    ]);
    if (cargo?.files) this.openFiles(cargo.files);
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
    if (this.#coach) this.adder.resume(this.#coach);
    return this.#coach;
  }

  /** @param {string} id */
  resultCount(id) {
    return this.resultCounts.get(id) ?? 0;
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
    const text = () => t("deleteSet", { count: this.resultCount(set.id) });
    if (!(await this.#confirm(set, text))) return;
    const results = await ClassResultStore.shared.ofSet(set.id);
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

  /**
   * Reads a store now, and again whenever it changes.
   *
   * @param {{ listen: (listener: () => void) => () => void }} store
   * @param {() => Promise<Partial<SetsController>>} read
   */
  #follow(store, read) {
    let turn = 0;
    const refresh = async () => {
      const own = ++turn;
      const value = await orFailure(read());
      if (own !== turn || !this.#stops.includes(stop) || value instanceof StorageError) return;
      Object.assign(this, value);
      this.#show();
    };
    const stop = store.listen(refresh);
    this.#stops.push(stop);
    return refresh();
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
