/** @import { Piece } from "../../api/malpan.js" */
import { t } from "./catalogue.js";

/** @param {Piece} piece */
export const pieceName = ({ side, kind }) => t("piece", { side, kind });

/** @param {string} name A player's, from a PGN. There the computer's is always in English. */
export function shownName(name) {
  const [, level] = /^Malpan level (\d+)$/.exec(name) ?? [];
  if (level) return t("malpanAt", { level });
  const [, character = ""] = /^Malpan ([A-Z][a-z]+)$/.exec(name) ?? [];
  return (character && t("character", { name: character.toLowerCase() })) || name;
}
