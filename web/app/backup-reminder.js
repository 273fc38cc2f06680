/** @import { Key } from "../services/i18n/catalogue.js" */
/** @import { Warning } from "../services/library/backup-advice.js" */
/** @import { Stores } from "../services/library/import-job.js" */
import { language, t } from "../services/i18n/catalogue.js";
import { makeBackup } from "../services/library/backup.js";
import { adviceFor } from "../services/library/backup-advice.js";
import { canRenewBackup, RenewingBackup } from "../services/library/renewing-backup.js";
import { isCard } from "../services/storage/cards.js";
import { orFailure } from "../services/storage/failure.js";
import {
  backupNote,
  isPersistent,
  noteBackup,
  putOffReminder,
} from "../services/storage/persistence.js";
import { today } from "../services/storage/record.js";
import { openDialog } from "../ui/dialog.js";
import { button, byId, element, listenToClicks } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { warn } from "../ui/notice.js";

const BETWEEN_GAMES = ["choosing", "over"];
const RENEWAL_WORDS = /** @type {const} */ ({
  off: "renewalDetail",
  on: "renewedIn",
  paused: "renewalPaused",
  failed: "renewalFailed",
});
/** How long changes gather before the library is looked at, in milliseconds. */
const GATHER = 300;

/** @typedef {[Key, () => unknown]} Answer */

/** Only Apple's browsers have this. It is true in an installed app. */
const standalone = () => Object(navigator).standalone;

function lastBackup() {
  const { made } = backupNote();
  const date = new Date(made).toLocaleDateString(language(), { dateStyle: "medium" });
  return made ? t("lastBackup", { date }) : t("noBackup");
}

/** Makes backups, and says when one is needed: always in the library, and between games. */
export class BackupReminder {
  #stores;
  #page;
  #renewing;
  /** @type {Warning | null} */
  #warning = null;
  #isPressing = false;
  #hasWork = false;
  #isPersistent = false;
  /** Whether work has been added on this visit, which is when the browser is asked to keep it. */
  #shouldAsk = false;
  #hasAsked = false;
  #timer = 0;

  /**
   * @param {Pick<Stores, "library" | "deck">} stores
   * @param {{ refocus: () => void, isImporting: () => boolean }} page `refocus` is for when the
   *   reminder goes with the keyboard's place in it.
   */
  constructor(stores, page) {
    this.#stores = stores;
    this.#page = page;
    this.#renewing = new RenewingBackup(stores, { ...page, onChange: () => this.#lookSoon() });
    const onChange = () => {
      this.#shouldAsk = true;
      this.#lookSoon();
    };
    stores.library.listen(({ listed }) => listed && onChange());
    stores.deck.store.listen(onChange);
    const views = new MutationObserver(() => {
      this.render();
      this.#lookSoon();
    });
    views.observe(byId("table"), { attributeFilter: ["data-view"] });
    document.addEventListener("visibilitychange", () => document.hidden && this.#renewing.hurry());
    listenToClicks({
      "back-up": () => this.#backUp(),
      "backup-more": () => this.#explain(),
      "reminder-more": () => this.#explain(),
      "reminder-act": () => this.#act(),
      "reminder-later": () => {
        putOffReminder();
        this.#isPressing = false;
        this.render();
      },
    });
    this.#renewing.resume();
    this.#lookSoon();
  }

  render() {
    const warning = this.#warning;
    const { state, name } = this.#renewing;
    const news = warning ? t(warning) : state === "on" && t("renewedIn", { name });
    const text = [news, this.#hasWork && lastBackup()].filter(Boolean).join(" ");
    byId("backup-state").hidden = text === "";
    byId("backup-state").classList.toggle("warning", warning !== null);
    byId("backup-text").textContent = text;

    const reminder = byId("backup-reminder");
    const isDue = this.#isPressing && BETWEEN_GAMES.includes(byId("table").dataset.view ?? "");
    // It has a live region of its own, so that it does not take the place of a game's result.
    if (isDue === reminder.hidden) byId("reminder-news").textContent = isDue ? text : "";
    if (!isDue && reminder.contains(document.activeElement)) this.#page.refocus();
    reminder.hidden = !isDue;
    byId("reminder-more").textContent = text;
    byId("reminder-act").textContent = t(warning === "moveToApp" ? "restore" : "backUp");
  }

  #lookSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => orFailure(this.#look()), GATHER);
  }

  /** Reading the list takes a moment, which a game or an import must not wait for. */
  async #look() {
    const { library, deck } = this.#stores;
    if (this.#page.isImporting()) return this.#lookSoon();
    if (![...BETWEEN_GAMES, "library"].includes(byId("table").dataset.view ?? "")) return;
    const [games, cards] = await Promise.all([library.list(), deck.store.everything()]);
    const work = [
      ...games.filter(({ plies, playing }) => plies > 0 || !playing),
      ...cards.filter(isCard),
    ];
    this.#hasWork = work.length > 0;
    if (this.#hasWork && this.#shouldAsk && !this.#hasAsked) {
      this.#hasAsked = true;
      isPersistent({ ask: true }).then(() => this.#lookSoon());
    }
    this.#isPersistent = await isPersistent({ ask: false });
    const advice = adviceFor({
      changed: this.#hasWork
        ? work.reduce((last, { updated }) => Math.max(last, updated), 0)
        : null,
      isPersistent: this.#isPersistent,
      isAppleApp: standalone() === true,
      renewal: this.#renewing.state,
      note: backupNote(),
    });
    this.#warning = advice.warning;
    this.#isPressing = advice.isPressing;
    this.render();
  }

  #act() {
    if (this.#warning === "moveToApp") return byId("files").click();
    return this.#warning === "renewalPaused" ? this.#renewing.renew({ ask: true }) : this.#backUp();
  }

  async #backUp() {
    const { file, made, isWhole } = await makeBackup(this.#stores);
    download(`malpan-backup-${today()}.jsonl`, [file]);
    if (isWhole) noteBackup(made);
    else warn(t("backupPartial"));
    await this.#look();
  }

  #explain() {
    const renewing = this.#renewing;
    const { state, name } = renewing;
    const isMoving = this.#warning === "moveToApp";
    const canInstall = !this.#isPersistent && !standalone() && location.protocol !== "file:";
    const canRenew = canRenewBackup() && !isMoving;
    const lines = [
      isMoving ? t("moveToAppDetail") : t(this.#isPersistent ? "storageLasts" : "storageMayGo"),
      !isMoving && lastBackup(),
      canRenew && t(RENEWAL_WORDS[state], { name }),
      canInstall && t(standalone() === false ? "installOnApple" : "installElsewhere"),
    ];
    /** @type {(Answer | false)[]} */
    const answers = [
      isMoving ? ["restore", () => this.#act()] : ["saveBackup", () => this.#backUp()],
      state === "paused" && ["allowRenewal", () => renewing.renew({ ask: true })],
      canRenew &&
        (state === "off" || state === "failed") && ["renewBackup", () => renewing.choose()],
      name !== "" && ["stopRenewal", () => renewing.stop()],
    ];
    const dialog = openDialog({
      title: t("keepSafe"),
      content: lines.flatMap((line) => (line ? element("p", { class: "advice" }, line) : [])),
      buttons: answers
        .filter((answer) => answer !== false)
        .map(([key, act], place) =>
          button(place === 0 ? "primary" : "plain", t(key), () => {
            dialog.close();
            act();
          }),
        ),
      decline: t("close"),
    });
  }
}
