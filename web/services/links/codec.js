// A link's fragment: "v1-KIND-DATAz". docs/dev/links.md describes the format.

const VERSION = 1;
const KINDS = /** @type {const} */ (["position", "game", "play", "set", "puzzle", "result"]);
const LONGEST_LINK = 100_000;
const MOST_UNPACKED_BYTES = 2_000_000;

/** @typedef {(typeof KINDS)[number]} LinkKind */

export class LinkError extends Error {
  /** @param {"linkMangled" | "linkTooLong" | "linkNewer"} key */
  constructor(key) {
    super(key);
    this.key = key;
  }
}

/**
 * @param {BlobPart} input
 * @param {CompressionStream | DecompressionStream} transform
 */
async function pipe(input, transform) {
  const reader = new Blob([input]).stream().pipeThrough(transform).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_UNPACKED_BYTES) {
      await reader.cancel();
      throw new LinkError("linkTooLong");
    }
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * @param {LinkKind} kind
 * @param {object} content
 * @returns {Promise<string | null>} Null if it is too long for a link.
 */
export async function writeLink(kind, content) {
  const json = new TextEncoder().encode(JSON.stringify(content));
  if (json.length > MOST_UNPACKED_BYTES / 2) return null;
  const packed = await pipe(json, new CompressionStream("deflate"));
  const data = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  // It ends with a letter, since messengers leave a last "-" or "_" out of the link.
  const fragment = `v${VERSION}-${kind}-${data}z`;
  // The query is left out: the sender's language is not the reader's.
  return fragment.length > LONGEST_LINK ? null : `${location.href.split(/[?#]/)[0]}#${fragment}`;
}

/**
 * @param {string} fragment With no "#".
 * @returns {Promise<{ kind: LinkKind, content: Record<string, any> }>}
 * @throws {LinkError}
 */
export async function readLink(fragment) {
  if (fragment.length > LONGEST_LINK * 1.1) throw new LinkError("linkTooLong");
  // Mail folds long lines, and a sentence leaves its punctuation on the end.
  const tidy = fragment
    .replace(/%(2D|5F)/gi, decodeURIComponent)
    .replace(/\s|%(20|0A|0D|09)/gi, "")
    .replace(/(%[\dA-F]{2}|[.,;:!?)\]>"'/]){1,9}$/i, "");
  if (Number(/^v(\d+)-/.exec(tidy)?.[1]) > VERSION) throw new LinkError("linkNewer");
  const [, name, data] = /^v1-([a-z]+)-([\w-]+)z$/.exec(tidy) ?? [];
  const kind = KINDS.find((each) => each === name);
  try {
    if (!kind) throw new LinkError("linkMangled");
    const text = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(text, (character) => character.charCodeAt(0));
    // The format's own checksum finds a cut or a changed letter.
    const json = await pipe(packed, new DecompressionStream("deflate"));
    return { kind, content: Object(JSON.parse(new TextDecoder().decode(json))) };
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("linkMangled");
  }
}
