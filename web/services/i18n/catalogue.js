// The page's words: locales/LANG/NAME.json, each compiled to a file of its own.

import NAMES from "../../../locales/languages.json" with { type: "json" };
import { importCatalogue } from "./import-catalogue.js";

/** @typedef {keyof typeof NAMES} Language */
/** @typedef {Record<string, string | number | boolean>} Values */
/** @typedef {Record<string, (values?: Values) => string>} Messages */
/** @typedef {keyof typeof import("../../../locales/en/common.json")} CommonKey */

/**
 * Words a message of one catalogue, or of the common one.
 *
 * @template Catalogue
 * @typedef {(key: keyof Catalogue | CommonKey, values?: Values) => string} Words
 */

/** Each language's name for itself. */
export const LANGUAGE_NAMES = NAMES;
export const LANGUAGES = /** @type {Language[]} */ (Object.keys(NAMES));

/** @type {Language} */
let current = "en";
/** The catalogues of the code that has been loaded. */
const wanted = new Set();
/** @type {Map<string, Messages>} */
let loaded = new Map();
/** @type {Record<string, Map<string, Messages>>} By language, on a page that shows several at once. */
const added = {};

export const language = () => current;

export const isWorded = () => loaded.has("common");

/**
 * The first of the tags that names a language of ours, or English.
 *
 * @param {(string | null | undefined)[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const names = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return /** @type {Language} */ (names.find((name) => Object.hasOwn(NAMES, name)) ?? "en");
}

/**
 * To be called as a module loads. Its words have arrived once `withWords` has settled.
 *
 * @param {string} name
 * @returns {Words<any>}
 */
export function catalogue(name) {
  wanted.add(name);
  return (key, values) => {
    const message = loaded.get(name)?.[String(key)] ?? loaded.get("common")?.[String(key)];
    if (!message) throw new Error(`There is no message "${String(key)}" in ${current}/${name}.`);
    return message(values);
  };
}

/** @type {Words<{}>} */
export const t = catalogue("common");

/**
 * @param {Language} tag
 * @param {string} name
 * @returns {Promise<Messages>}
 */
export const fetchCatalogue = async (tag, name) => (await importCatalogue(tag, name)).default;

/**
 * @param {Language} tag
 * @param {Map<string, Messages>} into
 */
async function fetchWanted(tag, into) {
  // More code may arrive meanwhile.
  while (into.size < wanted.size) {
    const missing = [...wanted].filter((name) => !into.has(name));
    await Promise.all(missing.map(async (name) => into.set(name, await fetchCatalogue(tag, name))));
  }
}

/** @param {Language} next Nothing changes if its catalogues cannot be fetched. */
export async function setLanguage(next) {
  const catalogues = next === current ? loaded : new Map();
  await fetchWanted(next, catalogues);
  [current, loaded] = [next, catalogues];
}

/**
 * @template Module
 * @param {Promise<Module>} loading What `import()` returns.
 * @returns {Promise<Module>} The same, once the words that it asks for are here too.
 */
export async function withWords(loading) {
  const module = await loading;
  while (loaded.size < wanted.size) await fetchWanted(current, loaded);
  return module;
}

/** @param {Language} tag Makes it ready for `inLanguage`, for the code that has been loaded. */
export function addLanguage(tag) {
  added[tag] ??= new Map();
  return fetchWanted(tag, added[tag]);
}

/**
 * All words are in that language until `work` returns. So it must not leave any for later.
 *
 * @template Result
 * @param {string | undefined} tag If it has not been added, nothing changes.
 * @param {() => Result} work
 */
export function inLanguage(tag, work) {
  const before = /** @type {const} */ ([current, loaded]);
  if (tag && added[tag]) [current, loaded] = [/** @type {Language} */ (tag), added[tag]];
  try {
    return work();
  } finally {
    [current, loaded] = before;
  }
}

/**
 * For code that goes on after a timer or a promise, and so cannot stay within `inLanguage`.
 *
 * @template Catalogue
 * @param {{ language?: Language }} speaker With no language of its own, it has the page's.
 * @param {Words<Catalogue>} words
 * @returns {Words<Catalogue>}
 */
export const wordsFor = (speaker, words) => (key, values) =>
  inLanguage(speaker.language, () => words(key, values));
