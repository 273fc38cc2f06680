// What an element takes from the page that it stands in.

import { chooseLanguage } from "../services/i18n/catalogue.js";

const DARK = "(prefers-color-scheme: dark)";

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {MediaQueryList | undefined} */
let darkness;

/**
 * Its own `lang`, or else the nearest ancestor's, through any shadow roots.
 *
 * @param {Element} element
 */
export function languageOf(element) {
  /** @type {Element | undefined} */
  let inner = element;
  while (inner && !inner.closest("[lang]")) inner = Object(inner.getRootNode()).host;
  return chooseLanguage([inner?.closest("[lang]")?.getAttribute("lang")]);
}

export const preferredTheme = () => (matchMedia(DARK).matches ? "dark" : "light");

/**
 * A blog's editor turns line ends into markup, and they matter to PGN.
 *
 * @param {Node} node
 * @returns {string}
 */
export function textOf(node) {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join("");
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `${text}\n` : text;
}

/** Until then, an element may have only part of its text. */
export const pageIsParsed = () =>
  document.readyState === "loading"
    ? new Promise((resolve) =>
        document.addEventListener("readystatechange", resolve, { once: true }),
      )
    : null;

/**
 * @param {() => void} listener Hears when a language on the page, or the preferred theme, changes.
 * @returns {() => void} Ends that.
 */
export function watchSurroundings(listener) {
  if (!darkness) {
    const tell = () => {
      for (const each of listeners) each();
    };
    darkness = matchMedia(DARK);
    darkness.addEventListener("change", tell);
    new MutationObserver(tell).observe(document, { subtree: true, attributeFilter: ["lang"] });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
