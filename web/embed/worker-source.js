/** @import { SearchWorker } from "../services/engine/search-worker.js" */
import { workerUrl } from "#packed";
import { importWorker } from "#packed-board";
import { read } from "../api/wasm.js";

/** @typedef {ReturnType<SearchWorker["spawn"]>} Runner */

/** The worker's script on the page's own thread, which it holds up while it searches. */
function standIn() {
  /** @type {any} */
  const runner = { terminate() {} };
  const listening = importWorker().then(
    ({ default: run }) =>
      new Promise((resolve) =>
        run(
          (_, listener) => resolve(listener),
          (data) => runner.onmessage?.({ data }),
        ),
      ),
  );
  listening.catch(() => runner.onerror?.(new Event("error")));
  // After the next paint, which has the move that is to be answered.
  runner.postMessage = (/** @type {unknown} */ data) =>
    listening.then(
      (listener) => setTimeout(listener, 50, { data }),
      () => {},
    );
  return /** @type {Runner} */ (runner);
}

/** Starts workers from any origin, and does without them where the host's policy forbids them. */
export class WorkerSource {
  #url = new URL(workerUrl).origin === origin ? workerUrl : "";
  /** @type {Promise<BufferSource> | null} */
  #reading = null;
  #isForbidden = false;

  /** A worker's script must be of the page's own origin, as a blob is. */
  async fetch() {
    if (this.#url) return;
    this.#reading ??= read(new URL(workerUrl)).catch((error) => {
      this.#reading = null;
      throw error;
    });
    const script = new Blob([await this.#reading], { type: "text/javascript" });
    this.#url ||= URL.createObjectURL(script);
  }

  /** Once `fetch` has settled. A policy refuses by throwing, or by an error before any message. */
  spawn() {
    if (this.#isForbidden) return standIn();
    this.#isForbidden = true;
    const worker = new Worker(this.#url);
    const allow = () => {
      this.#isForbidden = false;
    };
    worker.addEventListener("message", allow, { once: true });
    return worker;
  }
}
