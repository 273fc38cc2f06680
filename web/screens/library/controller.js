/** @import { App } from "../../app/app.js" */
/** @import { Entry } from "../../services/storage/record.js" */
/** @import { Stores } from "../../services/library/import-job.js" */
/** @import { RowActions } from "./rows.js" */
/** @import { Query } from "./search.js" */
import { language, t } from "../../services/i18n/catalogue.js";
import { askToFillIn } from "../../ui/dialog.js";
import { byId, find, listenToClicks } from "../../ui/dom.js";
import { showNotice, warn } from "../../ui/notice.js";
import { hasLostFocus, showView } from "../../ui/view.js";
import { currentTrouble, listenToTrouble, orFailure, TROUBLE_WORDS } from "../../services/storage/failure.js";
import { titleOf } from "../../services/storage/titles.js";
import { DAYS_IN_BIN, eraseExpired } from "../../services/library/bin.js";
import { Deleting } from "./deleting.js";
import { exportGames } from "../../services/library/export.js";
import { Importer } from "./importer.js";
import { rowOf, selectableRowOf } from "./rows.js";
import { Finder } from "./search.js";
import { showTally } from "./tally.js";

const ROWS_AT_ONCE = 50;
const LONGEST_TITLE = 120;
/** How long changes from elsewhere gather before the list is read again, in milliseconds. */
const GATHER = 300;

/** @param {Entry} entry */
const one = (entry) => ({ ids: [entry.id], title: titleOf(entry) });
/** @param {Entry[]} entries */
const several = (entries) => ({ ids: entries.map(({ id }) => id) });

/** The list of saved games, and the bin. */
export class LibraryScreen {
  importer;
  #app;
  #deleting;
  #form = find("filters", HTMLFormElement);
  /** @type {"games" | "selecting" | "bin"} */
  #mode = "games";
  #finder = new Finder([]);
  #language = language();
  /** @type {Entry[]} */
  #found = [];
  /** @type {Set<string>} */
  #selection = new Set();
  #inBin = 0;
  #isUnreadable = false;
  #shown = ROWS_AT_ONCE;
  #timer = 0;
  #mended = false;

  /** @type {RowActions} */
  #actions = {
    open: async ({ id, damaged }) => {
      const record = await this.#app.library.get(id);
      if (record) this.#app.openRecord(record);
      else warn(t(damaged ? "gameDamaged" : "gameGone"));
    },
    review: ({ id }) => this.#app.later.review.open(id),
    rename: (entry) => {
      const attributes = { maxlength: String(LONGEST_TITLE) };
      const fields = { title: { label: t("name"), value: titleOf(entry), attributes } };
      askToFillIn({ title: t("rename"), fields }, ({ title }) => {
        this.#app.library.attach(entry.id, { title }).then(() => this.render());
        return undefined;
      });
    },
    export: (entry) => exportGames(this.#app, [entry], titleOf(entry)),
    remove: (entry) => this.#deleting.remove(one(entry)),
    putBack: (entry) => this.#deleting.putBack(one(entry)),
    erase: (entry) => this.#deleting.erase(one(entry)),
  };

  /**
   * @param {App} app
   * @param {Stores} stores
   */
  constructor(app, stores) {
    this.#app = app;
    const { library } = app;
    const deleting = new Deleting(library, () => this.render());
    this.#deleting = deleting;
    this.importer = new Importer(app, stores, {
      show: () => {
        this.#form.reset();
        this.#switchTo("games");
        app.go("library");
      },
      render: () => this.render(),
      entries: () => this.#finder.entries,
      remove: (ids) => deleting.remove({ ids }),
    });
    library.listen(({ listed }) => {
      clearTimeout(listed ? this.#timer : undefined);
      if (listed && !this.importer.isBusy) this.#timer = setTimeout(() => this.render(), GATHER);
    });
    listenToTrouble(() => (currentTrouble() ? this.#showControls() : this.render()));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", () => this.#showFromTop());
    byId("games").addEventListener("input", () => this.#showControls());
    listenToClicks({
      more: () => {
        this.#shown += 4 * ROWS_AT_ONCE;
        this.#showRows();
      },
      "export-all": () => exportGames(app, this.#found),
      tally: () => showTally(this.#finder.entries, app),
      "select-games": () => this.#switchTo("selecting"),
      "stop-selecting": () => this.#switchTo("games"),
      "select-all": () => {
        this.#selection = new Set(this.#isAllSelected ? [] : several(this.#found).ids);
        this.#showRows();
      },
      "export-selected": () => exportGames(app, this.#selected),
      "delete-selected": async () => {
        if (await deleting.remove(several(this.#selected))) this.#switchTo("games");
      },
      "show-bin": () => this.#switchTo("bin"),
      "leave-bin": () => this.#switchTo("games"),
      "put-all-back": () => deleting.putBack(several(this.#found)),
      "empty-bin": () => deleting.erase(several(this.#found)),
    });
  }

  async enter() {
    const { library } = this.#app;
    showView("library");
    await this.render();
    if (!this.#mended) await orFailure(library.mend());
    this.#mended = true;
    await orFailure(eraseExpired(library));
    await this.render();
  }

  leave() {
    this.#mode = "games";
    this.importer.dropCleanReport();
  }

  async render() {
    const { library, current } = this.#app;
    if (current !== this) return;
    const lists = await orFailure(Promise.all([library.list(), library.listBin()]));
    this.#isUnreadable = lists instanceof Error;
    const [games, bin] = lists instanceof Error ? [[], []] : lists;
    const entries = this.#mode === "bin" ? bin : games;
    this.#inBin = bin.length;
    if (entries === this.#finder.entries && language() === this.#language) {
      return this.#showControls();
    }
    this.#finder = new Finder(entries);
    this.#language = language();
    this.#showRows();
  }

  /** Only what the search shows, so that nothing is deleted unseen. */
  get #selected() {
    return this.#found.filter(({ id }) => this.#selection.has(id));
  }

  get #isAllSelected() {
    return this.#selected.length === this.#found.length;
  }

  /** @param {"games" | "selecting" | "bin"} mode */
  async #switchTo(mode) {
    if (mode === "bin" || this.#mode === "bin") showNotice([]);
    this.#mode = mode;
    this.#selection.clear();
    await this.render();
    this.#showFromTop();
  }

  #showFromTop() {
    this.#shown = ROWS_AT_ONCE;
    byId("game-scroller").scrollTo(0, 0);
    this.#showRows();
  }

  #showRows() {
    const query = /** @type {Query} */ (Object.fromEntries(new FormData(this.#form)));
    this.#found = this.#finder.find(query);
    const list = byId("games");
    const controls = () =>
      /** @type {HTMLElement[]} */ ([...list.querySelectorAll("button, input")]);
    const place = controls().findIndex((each) => each.matches(":focus"));
    const rows = this.#found
      .slice(0, this.#shown)
      .map((entry) =>
        this.#mode === "selecting"
          ? selectableRowOf(entry, this.#selection)
          : rowOf(entry, this.#actions),
      );
    list.replaceChildren(...rows);
    if (place >= 0) (controls()[place] ?? byId("game-scroller")).focus();
    this.#showControls();
  }

  #showControls() {
    if (this.#app.current !== this) return;
    const focused = document.activeElement;
    const mode = this.#mode;
    const [count, total] = [this.#found.length, this.#finder.entries.length];
    const all = count === total;
    const selected = mode === "selecting" ? this.#selected.length : 0;
    const counts = {
      games: t(all ? "gameCount" : "gamesFound", { count, total }),
      selecting: t("gamesSelected", { count: selected, total: count }),
      bin: t("gamesInBin", { count, days: DAYS_IN_BIN }),
    };
    byId("game-count").textContent = this.#isUnreadable ? "" : counts[mode];
    byId("show-bin").textContent = t("bin", { count: this.#inBin });
    byId("show-bin").hidden = mode !== "games" || this.#inBin === 0;
    byId("select-games").hidden = mode !== "games" || total === 0;
    for (const each of Object.keys(counts)) byId(`${each}-actions`).hidden = each !== mode;

    const labels = {
      "export-all": t(all ? "exportAll" : "exportFound"),
      "select-all": t(count > 0 && selected === count ? "selectNone" : "selectAll"),
      "put-all-back": t(all ? "putAllBack" : "putFoundBack"),
      "empty-bin": t(all ? "emptyBin" : "eraseFound"),
    };
    for (const [id, label] of Object.entries(labels))
      byId(id).lastElementChild?.replaceChildren(label);
    const sizes = {
      "export-selected": selected,
      "delete-selected": selected,
      "put-all-back": count,
      "empty-bin": count,
    };
    for (const [id, size] of Object.entries(sizes))
      find(id, HTMLButtonElement).disabled = size === 0;

    const none = total > 0 ? "noMatches" : mode === "bin" ? "binIsEmpty" : "noGames";
    const trouble = currentTrouble();
    byId("more").hidden = count <= this.#shown;
    byId("no-games").hidden = count > 0;
    byId("no-games").textContent = t(this.#isUnreadable ? "libraryUnreadable" : none);
    byId("library-trouble").hidden = trouble === null;
    byId("library-trouble").textContent = trouble && t(TROUBLE_WORDS[trouble]);
    if (hasLostFocus(focused)) byId("game-scroller").focus();
  }
}
