// Which games on the analysis board are a record of play, and which are the player's to change.

/** @import { Tree } from "../../api/malpan.js" */
/** @import { Content, GameRecord, Origin } from "../storage/record.js" */
import { contentOf } from "../storage/record.js";

/** @typedef {Pick<GameRecord, "state" | "link"> & { summary: Origin, played: boolean }} Source */

/** @type {Source} */
export const OWN = { summary: { kind: "analysis", side: null, level: null }, played: false };

/** @param {{ result: string, plies: number }} summary */
const isFinished = ({ result, plies }) => result !== "*" && plies > 0;

/**
 * @param {GameRecord} record
 * @returns {Source}
 */
export function sourceOfRecord({ summary, state, link }) {
  const played = state !== undefined || (summary.kind !== "analysis" && isFinished(summary));
  return { summary, state, link, played };
}

/**
 * A finished game that is not in the library, such as a link's, is as good as imported.
 *
 * @param {Tree} tree
 * @returns {Source}
 */
export function sourceOfTree(tree) {
  if (!isFinished(tree.summary())) return OWN;
  return { summary: { ...OWN.summary, kind: "import" }, played: true };
}

/**
 * Whether its main line must stay. Taking away an imported game's result frees it, to be corrected.
 *
 * @param {Tree} tree
 * @param {Source} source
 */
export const isFixed = (tree, { played, state }) =>
  played && (state !== undefined || tree.summary().result !== "*");

/**
 * @param {Tree} tree
 * @param {Source} source
 * @returns {Content}
 */
export function contentOfStudy(tree, source) {
  // An import that the player has finished is theirs, and must not be fixed when next opened.
  const { summary, state, link } = !source.played && isFinished(tree.summary()) ? OWN : source;
  return { ...contentOf(tree, summary), state, link };
}

/**
 * Whatever is then tried in the game, and however that ends, is put down to nobody. The event says
 * whose game it began from.
 *
 * @param {Tree} tree
 */
export function disown(tree) {
  const tags = tree.tags();
  const players = [tags.White, tags.Black].filter((name) => name && name !== "?");
  for (const name of Object.keys(tags)) {
    if (!["FEN", "SetUp", "Variant"].includes(name)) tree.setTag(name, null);
  }
  if (players.length > 0) tree.setTag("Event", players.join(" – "));
}
