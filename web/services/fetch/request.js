// The only requests that leave the site. The page's policy lists their hosts.

/** @typedef {"unknownName" | "tooManyRequests" | "siteFailed" | "monthTooLarge" | "connectionLost"} Reason */

/**
 * @typedef {object} FetchedGame
 * @property {number} time What the site orders games by, in milliseconds.
 * @property {string} pgn
 * @property {"finished" | "ongoing" | "variant"} state The last is one that Malpan does not play.
 *
 * @typedef {object} Wanted
 * @property {string} name
 * @property {number} since
 * @property {number} until It may be `Infinity`.
 * @property {number} most Likewise. A site may send more.
 * @property {AbortSignal} signal
 *
 * @typedef {(wanted: Wanted) => AsyncGenerator<FetchedGame>} Source The newest first.
 */

export class FetchError extends Error {
  /** @param {Reason} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** After so many milliseconds of silence the connection counts as lost. */
const PATIENCE = 30_000;

/** @param {number} status */
function reasonOf(status) {
  if (status === 404 || status === 410) return "unknownName";
  return status === 429 ? "tooManyRequests" : "siteFailed";
}

/**
 * The answer's text as it arrives. It throws a `FetchError`, also once it is cancelled.
 *
 * @param {string} url
 * @param {{ accept: string, signal: AbortSignal }} options
 */
export async function* streamText(url, { accept, signal }) {
  const aborter = new AbortController();
  const abort = () => aborter.abort();
  /** @type {<Value>(step: Promise<Value>) => Promise<Value>} */
  const patiently = (step) => {
    const timer = setTimeout(abort, PATIENCE);
    return step
      .catch(() => Promise.reject(new FetchError("connectionLost")))
      .finally(() => clearTimeout(timer));
  };
  signal.addEventListener("abort", abort);
  if (signal.aborted) abort();
  try {
    const { ok, status, body } = await patiently(
      fetch(url, {
        headers: { Accept: accept },
        credentials: "omit",
        referrerPolicy: "no-referrer",
        cache: "no-store",
        signal: aborter.signal,
      }),
    );
    if (!ok) throw new FetchError(reasonOf(status));
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      const { done, value } = await patiently(reader.read());
      if (done) return;
      yield value;
    }
  } finally {
    // Whoever stops reading early must not leave the request open: the sites allow one at a time.
    abort();
    signal.removeEventListener("abort", abort);
  }
}
