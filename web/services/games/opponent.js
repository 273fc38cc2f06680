/** @import { Computer } from "../../api/malpan.js" */
import { t } from "../i18n/catalogue.js";

/** @typedef {Omit<Computer, "side">} Opponent */

/** The level that the page offers above its characters. */
export const FULL_ENGINE = 12;

/** @param {Opponent} opponent What follows `vs`. */
export const wordFor = ({ character, rating, level }) => `${character ?? rating ?? level}`;

/** @param {string} name As the engine has it. */
export const characterName = (name) => t("character", { name });

/** @param {Opponent} opponent With its strength: "Pip 400", "Malpan 1500" or "Level 3". */
export function opponentName({ character, rating, level }) {
  if (level) return t("level", { level });
  return `${character ? characterName(character) : "Malpan"} ${rating}`;
}
