/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Entry } from "../../services/storage/record.js" */
/** @import { Query } from "./query.js" */
import { addressOf } from "../../services/base/address.js";
import { accountNamed, SITES } from "../../services/fetch/accounts.js";
import { Backups } from "../../services/library/backups.js";
import { eraseExpired } from "../../services/library/bin.js";
import { exportGames } from "../../services/library/export.js";
import { goToText } from "../../services/links/pasted.js";
import { currentTrouble, listenToTrouble, orFailure } from "../../services/storage/failure.js";
import { playersOf, titleOf } from "../../services/storage/titles.js";
import { recoverEdits } from "../../services/studies/recovery.js";
import { Collecting } from "./collecting.js";
import { Deleting } from "./deleting.js";
import { GameList } from "./game-list.js";
import { Identity } from "./identity.js";
import { Importer } from "./importer.js";
import { NO_QUERY } from "./query.js";
import { Tally } from "./tally.js";
import { t } from "./words.js";

export const GAMES_ADDRESS = addressOf("library");
export const BIN_ADDRESS = addressOf("library", { bin: true });

const LONGEST_TITLE = 120;
/** How long changes from elsewhere gather before the list is read again, in milliseconds. */
const GATHER = 300;

/** @param {Entry[]} entries */
const idsOf = (entries) => entries.map(({ id }) => id);

/** My games, and the bin. */
export class LibraryController {
  list;
  importer;
  identity;
  collecting;
  backups;
  tally;
  /**
   * Null unless games are being selected.
   *
   * @type {Set<string> | null}
   */
  selection = null;
  showsFilters = false;
  isExporting = false;
  /** The row where the player last was: a game that they opened, or the next to one that has gone. */
  placeId = "";
  /** For the files that are being chosen. Detected if empty. */
  encoding = "";
  #context;
  #deleting;
  #openedId = "";
  #timer = 0;
  #isMended = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const list = new GameList(context);
    this.list = list;
    this.#deleting = new Deleting(context, list);
    this.importer = new Importer(context, list, this.#deleting);
    this.identity = new Identity(context, list, this.importer);
    this.collecting = new Collecting(context, list);
    this.tally = new Tally(context);
    this.backups = Backups.of(context);
    this.backups.watchWhile(() => list.isOnShow);
    context.library.listen(({ listed }) => {
      if (!listed || !list.isOnShow) return;
      clearTimeout(this.#timer);
      if (!this.isBusy) this.#timer = setTimeout(() => list.read(), GATHER);
    });
    listenToTrouble(() => !currentTrouble() && list.read());
  }

  get isBusy() {
    return this.importer.isBusy;
  }

  /** Only what the search shows, so that nothing is deleted unseen. */
  get selected() {
    return this.selection?.size ? this.list.found.filter(({ id }) => this.selection?.has(id)) : [];
  }

  /** @param {Address} address */
  async enter({ query, cargo = {} }) {
    const { list, importer } = this;
    const isBin = query.bin !== undefined;
    const hasTurned = list.isOnShow && isBin !== list.isBin;
    this.#context.setAddress(isBin ? BIN_ADDRESS : GAMES_ADDRESS);
    if (isBin !== list.isBin) [this.selection, this.placeId] = [null, ""];
    if (cargo.files || cargo.text !== undefined) this.#clearForImport();
    const { fen: text, rules = "", source = "" } = query;
    if (text !== undefined) this.search({ ...NO_QUERY, text, rules, source });
    await list.show(isBin);
    if (hasTurned)
      this.#context.ui.announce(t("arrived", { screen: t(isBin ? "bin" : "myGames") }));
    if (cargo.files) importer.take(cargo.files);
    else if (cargo.text !== undefined) importer.takeText(cargo.text);
    else if (query.fetch !== undefined) this.askForAccount();
    // At once, since the advice moves the list down.
    this.backups.lookSoon(0);
    this.#tidy();
  }

  leave() {
    this.selection = null;
    [this.placeId, this.#openedId] = [this.#openedId, ""];
    this.list.hide();
    this.tally.close();
    this.importer.dropCleanReport();
  }

  reword() {
    this.list.reword();
  }

  /** @param {Partial<Query>} changes */
  search(changes) {
    this.placeId = "";
    this.list.search(changes);
  }

  showMore() {
    const { list } = this;
    this.placeId = list.found[list.rows.length]?.id ?? "";
    list.showMore();
  }

  toggleFilters() {
    this.showsFilters = !this.showsFilters;
    this.#context.redraw();
  }

  /** @param {Entry} entry It is about to be opened by its link. */
  notePlace({ id }) {
    this.#openedId = id;
  }

  /** @param {Entry} entry */
  review(entry) {
    this.notePlace(entry);
    this.#context.go(addressOf("review", { id: entry.id }));
  }

  explainDamage() {
    this.#context.ui.warn(t("gameDamaged"));
  }

  /** @param {Entry} entry */
  rename(entry) {
    const { library, ui } = this.#context;
    const title = { label: t("name"), value: titleOf(entry), maxLength: LONGEST_TITLE };
    const isThere = () => this.list.games.some(({ id }) => id === entry.id);
    ui.fillIn(
      () => (isThere() ? { title: t("rename"), fields: { title } } : null),
      (values) => {
        const name = values.title === playersOf(entry) ? "" : values.title;
        library.attach(entry.id, { title: name }).then(() => this.list.read());
        return undefined;
      },
    );
  }

  /**
   * @param {Entry[]} entries
   * @param {string} [name]
   */
  async export(entries, name) {
    if (this.isExporting) return;
    this.isExporting = true;
    this.#context.redraw();
    try {
      await exportGames(this.#context, entries, name);
    } finally {
      this.isExporting = false;
      this.#context.redraw();
    }
  }

  /**
   * @param {"remove" | "putBack" | "erase"} action
   * @param {Entry} entry
   */
  async takeRow(action, entry) {
    const { rows } = this.list;
    const place = rows.findIndex(({ id }) => id === entry.id);
    const neighbour = rows[place + 1] ?? rows[place - 1];
    if (!(await this.#deleting[action]({ ids: [entry.id], title: titleOf(entry) }))) return;
    this.placeId = neighbour?.id ?? "";
    this.#context.redraw();
  }

  /**
   * @param {"remove" | "putBack" | "erase"} action
   * @param {Entry[]} entries
   */
  async takeAll(action, entries) {
    if (await this.#deleting[action]({ ids: idsOf(entries) })) this.select(null);
  }

  /** @param {Entry[] | null} entries Null ends the selecting. */
  select(entries) {
    this.selection = entries && new Set(idsOf(entries));
    this.placeId = "";
    this.#context.redraw();
  }

  /** @param {Entry} entry */
  toggle({ id }) {
    if (!this.selection?.delete(id)) this.selection?.add(id);
    this.#context.redraw();
  }

  /** @param {File[]} files None if the player has cancelled. */
  importChosen(files) {
    const encoding = this.encoding || undefined;
    this.encoding = "";
    if (files.length === 0) return undefined;
    this.#clearForImport();
    if (this.list.isBin) this.#context.go(GAMES_ADDRESS);
    return this.importer.take(files, { encoding });
  }

  askForAccount() {
    const sites = Object.fromEntries(SITES.map((site) => [site, t("siteName", { site })]));
    const limits = {
      200: t("latest", { count: 200 }),
      1000: t("latest", { count: 1000 }),
      Infinity: t("allGames"),
    };
    const fields = {
      name: { label: t("userName"), value: "", maxLength: 200 },
      site: { label: t("site"), value: SITES[0], choices: sites },
      most: { label: t("howMany"), value: "1000", choices: limits },
    };
    const form = { title: t("fetchGames"), text: t("fetchDetail"), fields, action: t("fetch") };
    this.#context.ui.fillIn(
      () => form,
      ({ name, site, most }) => {
        const account = accountNamed(name, SITES.find((each) => each === site) ?? SITES[0]);
        if (!account) return t("badUserName");
        this.#clearForImport();
        this.importer.fetch([account], { most: Number(most) });
        return undefined;
      },
    );
  }

  /** @param {string} text Games come back here. A position or a link goes to its own screen. */
  importText(text) {
    goToText(this.#context, text);
  }

  /** Nothing must hide the new games. */
  #clearForImport() {
    this.selection = null;
    this.search(NO_QUERY);
  }

  /** What a closed tab left undone, a list that has come apart, and the bin's oldest. */
  async #tidy() {
    const { library } = this.#context;
    await recoverEdits(this.#context);
    if (!this.#isMended) await orFailure(library.mend());
    this.#isMended = true;
    await orFailure(eraseExpired(library));
    await this.list.read();
  }
}
