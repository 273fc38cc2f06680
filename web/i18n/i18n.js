/** @import { Piece } from "../lib/malpan.js" */
import { en } from "./en.js";
import { ko } from "./ko.js";

/** @typedef {keyof typeof catalogues} Language */
/** @typedef {keyof typeof en} Key */

const catalogues = { en, ko };

/** @type {Language} */
let current = "en";

export const language = () => current;

/**
 * The first of the tags that names a language of ours, or English.
 *
 * @param {(string | null | undefined)[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const names = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return /** @type {Language} */ (names.find((name) => Object.hasOwn(catalogues, name)) ?? "en");
}

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return catalogues[current][key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? value.toLocaleString("en") : value;
  });
}

/** @param {Piece} piece */
export const pieceName = ({ side, kind }) => t("piece", { side: t(side), kind: t(kind) });

/**
 * Also rewrites every element that names its text with `data-text`, `data-label` or
 * `data-placeholder`.
 *
 * @param {Language} next
 */
export function setLanguage(next) {
  current = next;
  document.documentElement.lang = next;
  document.title = t("title");

  /** @type {(attribute: string, apply: (element: Element, text: string) => void) => void} */
  const translate = (attribute, apply) => {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      apply(element, t(/** @type {Key} */ (element.getAttribute(attribute))));
    }
  };
  translate("data-text", (element, text) => element.replaceChildren(text));
  translate("data-placeholder", (element, text) => element.setAttribute("placeholder", text));
  translate("data-label", (element, text) => {
    element.setAttribute("aria-label", text);
    if (element instanceof HTMLButtonElement) element.setAttribute("title", text);
  });
}
