/** @import { App } from "../app/app.js" */
/** @import { Entry } from "../storage/record.js" */
/** @import { RowActions } from "./rows.js" */
/** @import { Query } from "./search.js" */
import { language, t } from "../i18n/i18n.js";
import { askToFillIn } from "../shell/dialog.js";
import { byId, find, listenToClicks } from "../shell/dom.js";
import { inform, showNotice, warn } from "../shell/notice.js";
import { showView } from "../shell/view.js";
import { titleOf } from "../storage/titles.js";
import { backUp } from "./backup.js";
import { exportGames } from "./export.js";
import { Importer } from "./importer.js";
import { rowOf } from "./rows.js";
import { Finder } from "./search.js";
import { showTally } from "./tally.js";

const ROWS_AT_ONCE = 50;
const LONGEST_TITLE = 120;
/** How long changes from elsewhere gather before the list is read again, in milliseconds. */
const GATHER = 300;

/** The list of saved games. */
export class LibraryScreen {
  #app;
  #importer;
  #form = find("filters", HTMLFormElement);
  #finder = new Finder([]);
  #language = language();
  /** @type {Entry[]} */
  #found = [];
  #shown = ROWS_AT_ONCE;
  #timer = 0;
  #mended = false;
  /** @type {{ title: string, putBack: () => Promise<unknown> }[]} */
  #deleted = [];

  /** @type {RowActions} */
  #actions = {
    open: async ({ id }) => {
      const record = await this.#app.library.get(id);
      if (record) this.#app.openRecord(record);
      else warn(t("gameDamaged"));
    },
    review: ({ id }) => this.#app.later.review.open(id),
    rename: (entry) => {
      const attributes = { maxlength: String(LONGEST_TITLE) };
      const fields = { title: { label: t("name"), value: titleOf(entry), attributes } };
      askToFillIn({ title: t("rename"), fields }, ({ title }) => {
        this.#app.library.rename(entry.id, title).then(() => this.render());
        return undefined;
      });
    },
    export: (entry) => exportGames(this.#app, [entry], titleOf(entry)),
    remove: async (entry) => {
      const putBack = await this.#app.library.remove(entry);
      this.#deleted.push({ title: titleOf(entry), putBack });
      await this.render();
      this.#offerUndo();
    },
  };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { library } = app;
    this.#importer = new Importer(app, () => this.render());
    library.listen(({ listed }) => {
      clearTimeout(listed ? this.#timer : undefined);
      if (listed && !this.#importer.isBusy) this.#timer = setTimeout(() => this.render(), GATHER);
    });
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", () => {
      this.#shown = ROWS_AT_ONCE;
      byId("game-scroller").scrollTo(0, 0);
      this.#showRows();
    });
    listenToClicks({
      more: () => {
        this.#shown += 4 * ROWS_AT_ONCE;
        this.#showRows();
      },
      "export-all": () => exportGames(app, this.#found),
      "back-up": () => backUp(app),
      tally: () => showTally(this.#finder.entries, app),
    });
  }

  get isImporting() {
    return this.#importer.isBusy;
  }

  /** @param {File[]} files */
  take(files) {
    this.#form.reset();
    this.#app.go("library");
    return this.#importer.take(files);
  }

  async enter() {
    showView("library");
    await this.render();
    if (!this.#mended) this.#app.library.mend();
    this.#mended = true;
  }

  leave() {
    this.#deleted = [];
    this.#importer.dropCleanReport();
  }

  async render() {
    if (this.#app.current !== this) return;
    const entries = await this.#app.library.list();
    if (entries === this.#finder.entries && language() === this.#language) return this.#showCount();
    this.#finder = new Finder(entries);
    this.#language = language();
    this.#showRows();
  }

  #showRows() {
    const query = /** @type {Query} */ (Object.fromEntries(new FormData(this.#form)));
    this.#found = this.#finder.find(query);
    const list = byId("games");
    const place = [...list.querySelectorAll("button")].findIndex((each) => each.matches(":focus"));
    const rows = this.#found.slice(0, this.#shown).map((entry) => rowOf(entry, this.#actions));
    list.replaceChildren(...rows);
    if (place >= 0) (list.querySelectorAll("button")[place] ?? byId("query")).focus();
    this.#showCount();
  }

  #showCount() {
    const [count, total] = [this.#found.length, this.#finder.entries.length];
    const { trouble } = this.#app.library;
    const all = count === total;
    byId("game-count").textContent = t(all ? "gameCount" : "gamesFound", { count, total });
    byId("export-all").lastElementChild?.replaceChildren(t(all ? "exportAll" : "exportFound"));
    byId("more").hidden = count <= this.#shown;
    byId("no-games").hidden = count > 0;
    byId("no-games").textContent = t(total > 0 ? "noMatches" : "noGames");
    byId("library-trouble").hidden = trouble === null;
    byId("library-trouble").textContent = t(trouble === "full" ? "storageFull" : "storageBlocked");
  }

  /** Each undo uncovers the one before it. */
  #offerUndo() {
    const last = this.#deleted.at(-1);
    if (!last) return showNotice([]);
    const act = async () => {
      showNotice([]);
      await this.#deleted.pop()?.putBack();
      await this.render();
      this.#offerUndo();
      byId("game-scroller").focus({ preventScroll: true });
    };
    inform(t("gameDeleted", { title: last.title }), { label: t("undoDelete"), act });
  }
}
