// The pieces as SVG elements, for pictures that cannot lean on a style sheet.

import { element } from "../../ui/dom.js";

/** @typedef {Document} PieceArt Each piece is a group, whose id is its code. */

/** The side of a piece's cell. */
export const CELL = 40;

/** What the art's licence asks to be said. */
export const ART_CREDIT = {
  authors: "Cburnett, Rfc1394, Stefan Haack",
  source: "https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard",
  licence: "https://creativecommons.org/licenses/by-sa/3.0/",
};

/**
 * What the page's style sheets make of an element.
 *
 * @param {Record<string, string>} attributes
 * @param {string} property
 */
export function styleOf(attributes, property) {
  const probe = document.body.appendChild(element("span", { ...attributes, hidden: "" }));
  const value = getComputedStyle(probe).getPropertyValue(property).trim();
  probe.remove();
  return value;
}

/** The board's own sprite is used, so that the single file need not hold it twice. */
async function readSprite() {
  const url = styleOf({ class: "piece-picture" }, "background-image").replace(
    /^url\("?|"?\)$/g,
    "",
  );
  // The single file's policy lets it show a data: URL, but not fetch one.
  if (url.startsWith("data:")) return decodeURIComponent(url.slice(url.indexOf(",") + 1));
  return (await fetch(url)).text();
}

/** @type {PieceArt | undefined} */
let loaded;

export async function loadPieceArt() {
  const art = loaded ?? new DOMParser().parseFromString(await readSprite(), "image/svg+xml");
  if (!art.getElementById("bp")) throw new Error("The pieces did not arrive.");
  loaded = art;
  return art;
}

/**
 * It has no ids, so that a page can hold any number.
 *
 * @param {PieceArt} art
 * @param {string} code
 */
export function copyPiece(art, code) {
  const copy = /** @type {Element} */ (art.getElementById(code)?.cloneNode(true));
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  return copy;
}
