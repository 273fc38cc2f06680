import { networkUrl } from "#packed";
import { readNetwork } from "../../api/network.js";

/** How long searches wait for the download, in milliseconds. It is still used if it comes later. */
const PATIENCE = 5000;

/** The evaluation network, for all the workers. It is fetched once the board is playable. */
export class NetworkDownload {
  /** @type {BufferSource | false} */
  bytes = false;
  /** Whether searches are going on without it. */
  isMissing = false;
  /** Hears whenever that becomes so. */
  onMissing = () => {};
  /** @type {Promise<void> | null} */
  #waiting = null;

  get isSettled() {
    return Boolean(this.bytes) || this.isMissing;
  }

  /** Starts the download, the first time. */
  settled() {
    this.#waiting ??= new Promise((resolve) => {
      addEventListener("online", () => this.bytes || this.fetch());
      setTimeout(resolve, PATIENCE);
      this.fetch().then(resolve);
    }).then(() => {
      if (!this.bytes) this.drop();
    });
    return this.#waiting;
  }

  /** Also for bytes that a worker has found damaged. */
  drop() {
    if (this.isMissing) return;
    this.bytes = false;
    this.isMissing = true;
    this.onMissing();
  }

  async fetch() {
    const bytes = await readNetwork(new URL(networkUrl)).catch(() => null);
    if (!bytes) return;
    this.bytes = bytes;
    this.isMissing = false;
  }
}
