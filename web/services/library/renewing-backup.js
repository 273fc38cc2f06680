import { BACKUP_FILE } from "../storage/backup-file.js";
import { Connection } from "../storage/connection.js";
import { StorageError } from "../storage/failure.js";
import { noteBackup } from "../storage/persistence.js";
import { listenToProfile } from "../storage/profile.js";
import { makeBackup } from "./backup.js";
import { isAnyTabImporting } from "./import-lock.js";

/** How long changes gather, in milliseconds. */
const GATHER = 5000;
/** A large library is written less often, so that writing takes no more of the time than this. */
const MOST_OF_TIME = 1 / 50;
const WRITING = { mode: "readwrite" };

/**
 * @typedef {FileSystemFileHandle
 *   & Record<"queryPermission" | "requestPermission", (mode: object) => Promise<PermissionState>>} Handle
 *
 * @typedef {"off" | "on" | "paused" | "failed"} Renewal Paused until the player allows it again.
 */

export const canRenewBackup = () => "showSaveFilePicker" in globalThis;

/** A file of the player's choice, which is written again after every change. */
export class RenewingBackup {
  /** @type {Renewal} */
  state = "off";
  name = "";
  #stores;
  #page;
  #connection = new Connection(BACKUP_FILE, (database) => {
    database.createObjectStore("files");
  });
  #timer = 0;
  #wait = GATHER;
  #writing = Promise.resolve();

  /**
   * @param {Parameters<typeof makeBackup>[0]} stores
   * @param {{ onChange: () => void, isImporting: () => boolean }} page
   */
  constructor(stores, page) {
    this.#stores = stores;
    this.#page = page;
    stores.library.listen(({ ids }) => ids?.length > 0 && this.#renewSoon());
    for (const { store } of stores.kinds) store.listen(() => this.#renewSoon());
    listenToProfile(() => this.#renewSoon());
  }

  /** Takes up the file of an earlier visit, which may have ended before its last renewal. */
  async resume() {
    if (canRenewBackup()) await this.renew();
  }

  /** Must follow a press. */
  async choose() {
    const types = [{ accept: { "application/jsonl": [".jsonl"] } }];
    const options = { suggestedName: "malpan-backup.jsonl", types };
    const handle = await Object(globalThis)
      .showSaveFilePicker(options)
      .catch((/** @type {Error} */ error) => error);
    if (!(handle instanceof Error)) await this.#keep(handle);
    else if (handle.name !== "AbortError") this.#become("failed");
  }

  stop() {
    return this.#keep(null);
  }

  /** @param {{ ask?: boolean }} [options] Asking for permission must follow a press. */
  renew({ ask = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    // It may be this very file that is being restored.
    if (this.#page.isImporting()) return this.#renewSoon();
    this.#writing = this.#writing.then(async () => {
      try {
        this.#become(await this.#write(ask));
      } catch (error) {
        this.#become(this.name ? "failed" : "off");
        if (!(error instanceof DOMException || error instanceof StorageError)) reportError(error);
      }
    });
    return this.#writing;
  }

  /** For when the page is hidden, and may never be shown again. */
  hurry() {
    if (this.#timer) this.renew();
  }

  /** @param {Handle | null} handle */
  async #keep(handle) {
    await this.#connection.write(async (writing) => {
      const files = writing.objectStore("files");
      await (handle ? files.put(handle, "backup") : files.delete("backup"));
    });
    this.#connection.noteCaughtUp();
    await this.renew();
  }

  /**
   * It is read each time, since another tab may have changed it.
   *
   * @returns {Promise<Handle | undefined>}
   */
  #handle() {
    return this.#connection.read(
      (reading) => reading.objectStore("files").get("backup"),
      undefined,
    );
  }

  /**
   * @param {boolean} ask
   * @returns {Promise<Renewal>}
   */
  async #write(ask) {
    const handle = await this.#handle();
    this.name = handle?.name ?? "";
    if (!handle) return "off";
    const permission = ask ? handle.requestPermission(WRITING) : handle.queryPermission(WRITING);
    if ((await permission) !== "granted") return "paused";
    // Another tab may be restoring this very file.
    if (await isAnyTabImporting()) {
      this.#timer ||= setTimeout(() => this.renew(), this.#wait);
      return "on";
    }
    const { file, made, isWhole } = await makeBackup(this.#stores);
    // Reading the library may have shown that the browser has cleared it.
    if (!isWhole || !(await this.#handle())) return "failed";
    // The old content stays until the new is complete.
    await file.stream().pipeTo(await handle.createWritable());
    noteBackup(made);
    this.#wait = Math.max(GATHER, (Date.now() - made) / MOST_OF_TIME);
    return "on";
  }

  #renewSoon() {
    if (this.state === "off" || this.state === "paused") return;
    this.#timer ||= setTimeout(() => this.renew(), this.#wait);
  }

  /** @param {Renewal} state */
  #become(state) {
    this.state = state;
    this.#page.onChange();
  }
}
