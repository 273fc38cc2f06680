/** @import { Rules } from "../../api/malpan.js" */
/** @import { Language } from "../i18n/catalogue.js" */
/** @import { Lettered } from "../i18n/piece-letters.js" */
import { RULES } from "../base/rules.js";
import { LANGUAGES } from "../i18n/catalogue.js";
import { PIECE_LETTERS } from "../i18n/piece-letters.js";

/**
 * @typedef {object} Settings
 * @property {Rules} rules The rule set used last.
 * @property {"computer" | "person" | "friend"} opponent
 * @property {number} level The computer's, in King Capture.
 * @property {string} computer Whom it plays as otherwise, as `vs` takes it. "" goes by the level.
 * @property {"white" | "black" | "random"} colour The player's, against the computer.
 * @property {string} clock As `start` takes it, or "" for none.
 * @property {"none" | "board" | "pieces"} turning What turns after each move of two players.
 * @property {boolean | null} coach Whether it speaks up against the computer. Null goes by its strength.
 * @property {boolean | null} plainWords Whether the coach does without notation. Null goes by the opponents.
 * @property {boolean} engine Whether it runs on the analysis board.
 * @property {number} engineLines How many lines it shows there.
 * @property {boolean} engineCoach Whether the coach judges each move there.
 * @property {boolean} muted
 * @property {"light" | "dark" | null} theme Null follows the system.
 * @property {"wood" | "green" | "blue" | "grey"} board Its colours.
 * @property {Language | null} language Null follows the browser.
 * @property {Lettered | null} pieceLetters Whose letters moves are read and typed in. Null follows the language.
 * @property {number} newCards How many may be begun in a day, or 0 for any number.
 * @property {string[]} lessons The names of those that have been done. None is ever taken away.
 */

const KEY = "malpan.settings";
const VERSION = 1;

export const LEVELS = Array.from({ length: 12 }, (_, index) => index + 1);
export const BOARD_THEMES = /** @type {const} */ (["wood", "green", "blue", "grey"]);

/**
 * What each setting may be. The first is its default. One of "" is any text, which the engine judges.
 *
 * @type {{ [Name in keyof Settings]: Settings[Name][] }}
 */
const CHOICES = {
  rules: [...RULES],
  opponent: ["computer", "person", "friend"],
  level: [2, ...LEVELS],
  computer: [""],
  colour: ["white", "black", "random"],
  clock: [""],
  turning: ["none", "board", "pieces"],
  coach: [null, false, true],
  plainWords: [null, false, true],
  engine: [true, false],
  engineLines: [3, 1, 2, 4, 5],
  engineCoach: [true, false],
  muted: [false, true],
  theme: [null, "light", "dark"],
  board: [...BOARD_THEMES],
  language: [null, ...LANGUAGES],
  pieceLetters: [null, .../** @type {Lettered[]} */ (Object.keys(PIECE_LETTERS))],
  newCards: [10, 5, 20, 0],
  lessons: [[]],
};

/**
 * What was chosen in this tab. It holds even when storage is blocked or full.
 *
 * @type {Partial<Settings>}
 */
const chosen = {};

/** @type {Partial<Settings> | null} Those of them that storage would not take. */
let refused = null;

/** @type {Set<(name?: keyof Settings) => void>} */
const listeners = new Set();

/** @param {(name?: keyof Settings) => void} listener It hears no name after a restore. */
export const listenToSettings = (listener) => listeners.add(listener);

/** @returns {Record<string, unknown>} */
function readStored() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return stored?.constructor === Object ? stored : {};
  } catch {
    return {};
  }
}

/** @param {unknown} [more] Besides those of this tab and of every other. */
function lessonsDone(more) {
  const lists = [readStored().lessons, chosen.lessons, more].filter(Array.isArray);
  return [...new Set(lists.flat())].filter((name) => typeof name === "string").sort();
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @returns {Settings[Name]}
 */
export function setting(name) {
  if (name === "lessons") return /** @type {Settings[Name]} */ (lessonsDone());
  const wanted = name in chosen ? chosen[name] : readStored()[name];
  if (CHOICES[name][0] === "" && typeof wanted === "string")
    return /** @type {Settings[Name]} */ (wanted);
  return CHOICES[name].find((choice) => choice === wanted) ?? CHOICES[name][0];
}

/**
 * Writes this one setting, so that what another tab or a later release stored is kept.
 *
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function saveSetting(name, value) {
  save({ [name]: value });
  for (const listener of listeners) listener(name);
}

/**
 * @param {Partial<Settings>} given
 * @returns {boolean} False if only this tab has them so far.
 */
function save(given) {
  const changes = { ...refused, ...given };
  if ("lessons" in changes) changes.lessons = lessonsDone(changes.lessons);
  Object.assign(chosen, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...readStored(), ...changes }));
    refused = null;
  } catch {
    refused = changes;
  }
  return !refused;
}

/** `retries.js` calls this, since the first download has no room for that file. */
export const retrySettings = () => refused && save({});

const NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(CHOICES));

export const allSettings = () => Object.fromEntries(NAMES.map((name) => [name, setting(name)]));

/**
 * @param {Partial<Settings>} settings From a backup.
 * @returns {boolean} Whether they are stored.
 */
export function restoreSettings(settings) {
  const given = NAMES.filter((name) => settings[name] !== undefined);
  const isStored = save(Object.fromEntries(given.map((name) => [name, settings[name]])));
  for (const listener of listeners) listener();
  return isStored;
}
