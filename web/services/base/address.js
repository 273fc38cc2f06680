// "#/SCREEN/ID?QUERY": how one screen names another.

/**
 * @typedef {object} Address
 * @property {string} screen
 * @property {string} [id] A game of the library.
 * @property {Partial<Record<string, string>>} query
 * @property {Cargo} [cargo]
 *
 * @typedef {object} Cargo What is too large for an address. It is given once, and not on Back.
 * @property {File[]} [files] For the library to import.
 * @property {string} [text] Pasted games for the library, or a pasted FEN for Set up.
 * @property {{ kind: import("../links/codec.js").LinkKind, content: Record<string, any> }} [link]
 */

/**
 * @param {string} screen
 * @param {{ id?: string | null } & Record<string, string | number | true | null | undefined>} [parts]
 *   All but `id` make the query, where one that is `true` has no value.
 */
export function addressOf(screen, { id, ...rest } = {}) {
  const given = Object.entries(rest).filter(([, value]) => value !== null && value !== undefined);
  const query = given
    .map(([name, value]) => (value === true ? name : new URLSearchParams({ [name]: `${value}` })))
    .join("&");
  return `#/${screen}${id ? `/${encodeURIComponent(id)}` : ""}${query ? `?${query}` : ""}`;
}

/**
 * @param {string} hash
 * @returns {Address | null}
 */
export function readAddress(hash) {
  const [, screen, id, query] = /^#\/([a-z]+)(?:\/([^/?]+))?\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  if (!screen) return null;
  try {
    const decoded = id && decodeURIComponent(id);
    return { screen, id: decoded, query: Object.fromEntries(new URLSearchParams(query)) };
  } catch {
    return null;
  }
}

/** @param {unknown} value From a query, or from storage. */
export const readPly = (value) => (/^\d+$/.test(String(value)) ? Number(value) : undefined);
