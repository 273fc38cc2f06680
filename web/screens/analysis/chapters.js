/** @import { Context, Field } from "../../services/context.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { Chapter } from "../../services/studies/chapters.js" */
/** @import { AnalysisController } from "./controller.js" */
import { addressOf } from "../../services/base/address.js";
import { moveToBin, putBack } from "../../services/library/bin.js";
import { collectionName, LONGEST_NAME } from "../../services/library/collections.js";
import { exportGames } from "../../services/library/export.js";
import { ownSideOf } from "../../services/library/own-side.js";
import { describeTrouble, orFailure, StorageError } from "../../services/storage/failure.js";
import {
  arrange,
  asChapter,
  chaptersOf,
  entriesIn,
  MOST_CHAPTERS,
  newChapter,
  studiesOf,
} from "../../services/studies/chapters.js";
import { t } from "./words.js";

/** @type {(label: string, value: string) => Field} */
const nameField = (label, value) => ({ label, value, maxLength: LONGEST_NAME });

/**
 * The file or the account that the player's games came from is a collection, but it is no study
 * until they make it one.
 *
 * @param {GameRecord | null} record
 */
const isPlainOwnGame = (record) =>
  Boolean(record && ownSideOf(record.summary) && !/^\[Chapter(Name|Number) "/m.test(record.pgn));

/** The study that the game on show is a chapter of, and what can be done to it. */
export class Chapters {
  /** @type {string[]} Those that the game is in. */
  studies = [];
  /** "" if it is in none. */
  study = "";
  /** @type {Chapter[]} */
  list = [];
  #context;
  #screen;
  #turn = 0;
  /** @type {Promise<unknown>} Each change begins from what the one before has stored. */
  #work = Promise.resolve();

  /**
   * @param {Context} context
   * @param {AnalysisController} screen
   */
  constructor(context, screen) {
    this.#context = context;
    this.#screen = screen;
  }

  /** That of the game on show, or -1. */
  get place() {
    return this.list.findIndex(({ id }) => id === this.#screen.session.id);
  }

  /** @param {string} [wanted] The study to show, if the game is in it. */
  async read(wanted = this.study) {
    const { library, redraw } = this.#context;
    const { id } = this.#screen.session;
    const turn = ++this.#turn;
    const found = await orFailure(
      (async () => {
        const studies =
          id && !isPlainOwnGame(await library.get(id)) ? await studiesOf(library, id) : [];
        const study = studies.includes(wanted) ? wanted : (studies[0] ?? "");
        return { studies, study, list: study ? await chaptersOf(library, study) : [] };
      })(),
    );
    if (turn !== this.#turn || found instanceof StorageError) return;
    Object.assign(this, found);
    redraw();
  }

  /** @param {Chapter} chapter */
  open({ id }) {
    this.#context.go(addressOf("analysis", { id }));
  }

  /** The game on show becomes the first chapter of a new study, or the last of one that has that name. */
  begin() {
    const fields = {
      study: nameField(t("studyName"), ""),
      name: nameField(
        t("chapterName"),
        this.list[this.place]?.name ?? t("chapterAt", { number: 1 }),
      ),
    };
    this.#fillIn(t("newStudy"), fields, ({ study, name }) =>
      this.#change(study, async (list) => {
        const { session } = this.#screen;
        if (await this.#isFull(study)) return null;
        if (!session.isSaved) await session.save();
        this.#screen.refresh();
        const id = session.id ?? "";
        return { list: [...list.filter((each) => each.id !== id), { id, name }] };
      }),
    );
  }

  add() {
    const { study, list } = this;
    const fields = {
      name: nameField(t("chapterName"), t("chapterAt", { number: list.length + 1 })),
      start: {
        label: t("chapterStart"),
        value: "usual",
        choices: { usual: t("usualStart"), here: t("thisPosition") },
      },
    };
    this.#fillIn(t("addChapter"), fields, async ({ name, start }) => {
      const { position, bottom } = this.#screen;
      const { rules, fen } = position;
      const added = newChapter(this.#context.malpan, start === "here" ? { rules, fen } : {});
      const isAdded = await this.#change(study, async (now) =>
        (await this.#isFull(study)) ? null : { list: [...now, { id: added.id, name }], added },
      );
      if (isAdded) this.#context.go(addressOf("analysis", { id: added.id, bottom }));
    });
  }

  /** @param {Chapter} chapter */
  rename({ id, name: old }) {
    this.#fillIn(t("renameChapter"), { name: nameField(t("chapterName"), old) }, ({ name }) =>
      this.#change(this.study, (list) => ({
        list: list.map((each) => (each.id === id ? { id, name } : each)),
      })),
    );
  }

  /**
   * @param {Chapter} chapter
   * @param {number} by
   */
  async move({ id, name }, by) {
    const isMoved = await this.#change(this.study, (list) => {
      const from = list.findIndex((each) => each.id === id);
      if (from < 0 || !list[from + by]) return null;
      list.splice(from + by, 0, ...list.splice(from, 1));
      return { list };
    });
    const number = this.list.findIndex((each) => each.id === id) + 1;
    if (isMoved) this.#context.ui.announce(t("chapterMoved", { name, number }));
  }

  /** @param {Chapter} chapter One that is not on show. */
  async remove({ id, name }) {
    const { library, ui } = this.#context;
    const failure = await orFailure(moveToBin(library, [id]));
    if (failure) return ui.warn(describeTrouble(failure.trouble));
    const act = () => orFailure(putBack(library, [id])).then(() => this.read());
    ui.inform(t("chapterDeleted", { name }), { label: t("undo"), act });
    await this.read();
  }

  async export() {
    const { malpan } = this.#context;
    this.#screen.session.flush();
    await this.#work;
    await this.read();
    const { study, list } = this;
    // The study or a chapter may have been renamed in My games, which changes no tag.
    const tagged = (/** @type {GameRecord} */ record) =>
      asChapter(
        malpan,
        record,
        study,
        list.findIndex(({ id }) => id === record.id),
      );
    const failure = await orFailure(exportGames(this.#context, list, study, tagged));
    if (failure) this.#context.ui.warn(describeTrouble(failure.trouble));
  }

  /** @param {string} study */
  async #isFull(study) {
    const isFull = (await entriesIn(this.#context.library, study)).length >= MOST_CHAPTERS;
    if (isFull) this.#context.ui.warn(t("studyFull", { count: MOST_CHAPTERS }));
    return isFull;
  }

  /**
   * @template {string} Name
   * @param {string} title
   * @param {Record<Name, Field>} fields None may be left empty.
   * @param {(values: Record<Name, string>) => unknown} accept
   */
  #fillIn(title, fields, accept) {
    this.#context.ui.fillIn(
      () => ({ title, fields }),
      (values) => {
        const tidy = Object.entries(values).map(([name, value]) => [name, collectionName(value)]);
        if (tidy.some(([, value]) => value === "")) return t("nameNeeded");
        accept(Object.fromEntries(tidy));
        return undefined;
      },
    );
  }

  /**
   * @typedef {{ list: Chapter[], added?: GameRecord } | null} Decision
   * @param {string} study
   * @param {(list: Chapter[]) => Decision | Promise<Decision>} decide
   * @returns {Promise<boolean>} Whether a change has been stored.
   */
  #change(study, decide) {
    const { library, ui } = this.#context;
    const store = async () => {
      this.#screen.session.flush();
      const decision = await decide(await chaptersOf(library, study));
      if (decision) await arrange(this.#context, study, decision.list, decision.added);
      return decision !== null;
    };
    const work = this.#work.then(async () => {
      const outcome = await orFailure(store());
      if (outcome instanceof StorageError) ui.warn(describeTrouble(outcome.trouble));
      await this.read(study);
      return outcome === true;
    });
    this.#work = work.catch(() => {});
    return work;
  }
}
