/** @import { Context } from "../context.js" */
/** @import { Words } from "../i18n/catalogue.js" */
/** @import { Kind } from "./backup-kinds.js" */
/** @import { Warning } from "./backup-advice.js" */
import { oncePerTab } from "../base/once.js";
import { catalogue, language } from "../i18n/catalogue.js";
import { orFailure } from "../storage/failure.js";
import { backupNote, isPersistent, noteBackup, putOffReminder } from "../storage/persistence.js";
import { today } from "../storage/record.js";
import { makeBackup } from "./backup.js";
import { adviceFor } from "./backup-advice.js";
import { backupKinds } from "./backup-kinds.js";
import { RenewingBackup } from "./renewing-backup.js";

/** @type {Words<typeof import("../../../locales/en/backup.json")>} */
export const t = catalogue("backup");

/** How long changes gather before the library is looked at, in milliseconds. */
const GATHER = 300;

/** @type {(values: any[], earliest: number) => number} */
const latestOf = (values, earliest) =>
  values.reduce((last, { updated }) => Math.max(last, updated), earliest);

/** Only Apple's browsers have this. It is true in an installed app. */
export const standalone = () => Object(navigator).standalone;

export function lastBackup() {
  const { made } = backupNote();
  const date = new Date(made).toLocaleDateString(language(), { dateStyle: "medium" });
  return made ? t("lastBackup", { date }) : t("noBackup");
}

/** Makes backups, and knows when one is needed. My games and the reminder share one. */
export class Backups {
  /** @type {(context: Context) => Backups} */
  static of = oncePerTab((context) => new Backups(context));

  renewing;
  /** @type {Warning | null} */
  warning = null;
  isPressing = false;
  isPersistent = false;
  /** Set by whoever imports. */
  isImporting = false;
  isWriting = false;
  #context;
  #stores;
  /** @type {(() => boolean)[]} */
  #watchers = [];
  #hasWork = false;
  #hasGames = false;
  /** @type {Map<Kind, Set<string>>} What has changed in each store since it was read whole. */
  #unread = new Map();
  /** When the latest of their values changed. */
  #valuesChanged = -Infinity;
  /** Whether work has been added on this visit, which is when the browser is asked to keep it. */
  #shouldAsk = false;
  #hasAsked = false;
  #timer = 0;

  /** @param {Context} context */
  constructor(context) {
    const { library, tab } = context;
    this.#context = context;
    this.#stores = { library, kinds: backupKinds() };
    this.renewing = new RenewingBackup(this.#stores, {
      isImporting: () => this.isImporting,
      onChange: () => this.lookSoon(),
    });
    const onChange = () => {
      this.#shouldAsk = true;
      this.lookSoon();
    };
    library.listen(({ listed }) => listed && onChange());
    for (const kind of this.#stores.kinds) {
      kind.store.listen((_, ids) => {
        const unread = this.#unread.get(kind);
        if (ids) for (const id of ids) unread?.add(id);
        else this.#unread.delete(kind);
        onChange();
      });
    }
    tab.on("visibilitychange", () => tab.isHidden && this.renewing.hurry());
    this.renewing.resume();
  }

  /** What there is to say, or "". */
  get news() {
    const { state, name } = this.renewing;
    const warning =
      this.warning === "mayBeErased" && !this.#hasGames ? "workMayBeErased" : this.warning;
    const lead = warning ? t(warning) : state === "on" && t("renewedIn", { name });
    return [lead, this.#hasWork && lastBackup()].filter(Boolean).join(" ");
  }

  /**
   * Reading the list takes a moment, which a game must not wait for. So it is read only while
   * someone would show the advice, and they call `lookSoon` as that begins.
   *
   * @param {() => boolean} isWatching
   */
  watchWhile(isWatching) {
    this.#watchers.push(isWatching);
  }

  lookSoon(wait = GATHER) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.isImporting) this.lookSoon();
      else if (this.#watchers.some((isWatching) => isWatching())) orFailure(this.#look());
    }, wait);
  }

  putOff() {
    putOffReminder();
    this.isPressing = false;
    this.#context.redraw();
  }

  async save() {
    if (this.isWriting) return;
    const { ui, redraw } = this.#context;
    this.isWriting = true;
    redraw();
    try {
      const { file, made, isWhole } = await makeBackup(this.#stores);
      ui.download(`malpan-backup-${today()}.jsonl`, [file]);
      if (isWhole) noteBackup(made);
      else ui.warn(t("backupPartial"));
    } finally {
      this.isWriting = false;
      redraw();
    }
    await this.#look();
  }

  /** @param {Kind} kind */
  async #readChanges(kind) {
    const unread = this.#unread.get(kind);
    if (unread?.size === 0) return;
    this.#unread.set(kind, new Set());
    const values = await kind.store.everything(unread && [...unread]).catch((error) => {
      this.#unread.delete(kind);
      throw error;
    });
    this.#valuesChanged = latestOf(values.filter(kind.isValue), this.#valuesChanged);
  }

  async #look() {
    const { library, kinds } = this.#stores;
    const [games] = await Promise.all([
      library.list(),
      ...kinds.map((kind) => this.#readChanges(kind)),
    ]);
    const begun = games.filter(({ plies, playing }) => plies > 0 || !playing);
    const changed = latestOf(begun, this.#valuesChanged);
    this.#hasGames = begun.length > 0;
    this.#hasWork = changed > -Infinity;
    if (this.#hasWork && this.#shouldAsk && !this.#hasAsked) {
      this.#hasAsked = true;
      isPersistent({ ask: true }).then(() => this.lookSoon());
    }
    this.isPersistent = await isPersistent({ ask: false });
    const advice = adviceFor({
      changed: this.#hasWork ? changed : null,
      isPersistent: this.isPersistent,
      isAppleApp: standalone() === true,
      renewal: this.renewing.state,
      note: backupNote(),
    });
    this.warning = advice.warning;
    this.isPressing = advice.isPressing;
    this.#context.redraw();
  }
}
