/** @import { Rules, Side } from "../api/malpan.js" */
import { RULES } from "../services/base/rules.js";
import { SIDES } from "../services/base/sides.js";
import { Fault } from "./faults.js";

const MODES = /** @type {const} */ (["diagram", "game", "puzzle", "play"]);
const THEMES = /** @type {const} */ (["light", "dark"]);
/** Of a value that is quoted in an error. */
const MOST_QUOTED = 40;

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * An element's attributes. An empty one counts as left out. The engine checks what is chess.
 *
 * @param {(name: string) => string | null | undefined} attribute
 * @throws {Fault}
 */
export function readSettings(attribute) {
  /** @param {string} name */
  const text = (name) => attribute(name)?.trim() || undefined;
  /** @param {string} name */
  const quoted = (name) => `${name}="${text(name)?.slice(0, MOST_QUOTED)}"`;

  /** @type {<Choice extends string>(name: string, choices: readonly Choice[]) => Choice | undefined} */
  const choice = (name, choices) => {
    const given = text(name)?.toLowerCase();
    const found = choices.find((each) => each === given);
    if (given === found) return found;
    throw new Fault("notAChoice", { attribute: quoted(name), choices: choices.join(", ") });
  };
  /** @param {string} name */
  const number = (name) => {
    const given = text(name);
    if (given === undefined) return undefined;
    if (/^\d{1,9}$/.test(given)) return Number(given);
    throw new Fault("notANumber", { attribute: quoted(name) });
  };

  return {
    mode: choice("mode", MODES) ?? "diagram",
    fen: text("fen"),
    src: text("src"),
    /** @type {Rules | undefined} */
    rules: choice("rules", RULES),
    /** @type {Side | undefined} */
    orientation: choice("orientation", SIDES),
    rating: number("rating"),
    level: number("level"),
    prompt: text("prompt"),
    theme: choice("theme", THEMES),
  };
}

/**
 * Equal for two sets of settings if a board can go from one to the other without starting again.
 *
 * @param {Settings} settings In play, the side at the bottom is the player's.
 * @param {string} text
 */
export const contentOf = ({ mode, fen, src, rules, orientation, rating, level }, text) =>
  JSON.stringify([
    mode,
    fen,
    rules,
    src,
    src ? "" : text,
    mode === "play" && [orientation, rating, level],
  ]);
