/** @import { Tree } from "../../api/malpan.js" */
import { openingsUrl } from "#packed";
import { openingKey } from "./key.js";

/** No named line is longer. */
const DEEPEST_PLY = 36;

/** @type {Map<string, string>} */
const names = new Map();
/** @type {Promise<void> | null} */
let loading = null;

/** The table is not needed to play, so it comes late. Without it, openings go unnamed. */
export function loadOpenings() {
  loading ??= fetch(openingsUrl)
    .then((response) => response.json())
    .then((/** @type {{ keys: string[], names: string[] }} */ table) => {
      for (const [index, key] of table.keys.entries()) names.set(key, table.names[index]);
    })
    .catch(() => {
      loading = null;
    });
  return loading;
}

/**
 * "C50 Italian Game": the last named position on the way to a node, or "".
 *
 * @param {Tree} tree
 * @param {number} id
 */
export function openingOf(tree, id) {
  if (names.size === 0 || tree.summary().rules !== "standard") return "";
  for (const fen of tree.fens(id, DEEPEST_PLY).reverse()) {
    const name = names.get(openingKey(fen));
    if (name) return name;
  }
  return "";
}
