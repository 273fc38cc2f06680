// Who the player is, and what is under way for them. docs/dev/formats.md describes the format.

import { retryLater } from "./retries.js";

/**
 * @typedef {object} Claim
 * @property {string} name As a game spells it.
 * @property {boolean} isMine False for a name that was proposed and turned down.
 * @property {number} updated
 *
 * @typedef {{ since: number, until: number }} Span Times from `since`, and before `until`.
 *
 * @typedef {object} Account
 * @property {"lichess" | "chess.com"} site
 * @property {string} name
 * @property {number} next Games from this time on are new.
 * @property {Span[]} gaps What a fetch that broke off has left, the newest first.
 * @property {number} older Games before this time were past the limit. 0 if there are none.
 * @property {number[]} ongoing The times of games that had not ended.
 *
 * @typedef {object} Plan Today's training.
 * @property {string} day
 * @property {number} started
 * @property {number} minutes
 * @property {string[]} cards
 * @property {string[]} [positions] Of the repertoires.
 * @property {string} theme
 * @property {number} puzzles
 * @property {string} opponent
 * @property {string} clock
 * @property {string[]} skipped
 *
 * @typedef {object} Profile
 * @property {Claim[]} names
 * @property {Account[]} accounts
 * @property {boolean | null} reviewing Whether all of the player's games are. Null until asked for.
 * @property {Plan | null} plan
 * @property {number | null} opposition The rating that the repertoires are for, if not the player's.
 */

const KEY = "malpan.profile";
const VERSION = 1;

/** @type {{ changes: Partial<Profile>, profile: Profile } | null} What storage would not take. */
let held = null;
/** @type {{ text: string | null, profile: Profile } | null} A list asks for each of its games. */
let parsed = null;
/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {(value: any, type: string, names: string[]) => boolean} */
const has = (value, type, names) =>
  names.every((name) =>
    type === "number" ? Number.isFinite(value?.[name]) : typeof value?.[name] === type,
  );

/** @type {(list: unknown, isSound: (value: any) => boolean) => boolean} */
const isListOf = (list, isSound) => Array.isArray(list) && list.every(isSound);

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {any} value */
const isClaim = (value) =>
  isText(value?.name) && has(value, "boolean", ["isMine"]) && has(value, "number", ["updated"]);

/** @param {any} value */
const isAccount = (value) =>
  ["lichess", "chess.com"].includes(value?.site) &&
  isText(value.name) &&
  has(value, "number", ["next", "older"]) &&
  isListOf(value.gaps, (gap) => has(gap, "number", ["since", "until"])) &&
  isListOf(value.ongoing, Number.isFinite);

/** @param {any} value */
const isPlan = (value) =>
  has(value, "string", ["day", "theme", "opponent", "clock"]) &&
  has(value, "number", ["started", "minutes", "puzzles"]) &&
  [value.cards, value.positions ?? [], value.skipped].every((list) => isListOf(list, isText));

/**
 * @param {any} value What cannot be read of it is left out.
 * @returns {Profile}
 */
const profileOf = (value) => ({
  names: [value?.names].flat().filter(isClaim),
  accounts: [value?.accounts].flat().filter(isAccount),
  reviewing: typeof value?.reviewing === "boolean" ? value.reviewing : null,
  plan: isPlan(value?.plan) ? value.plan : null,
  opposition:
    value?.opposition > 0 && value.opposition < 4000 ? Math.round(value.opposition) : null,
});

/** It is the same object until it changes. */
export const profile = () => held?.profile ?? storedProfile();

function storedProfile() {
  let text = null;
  try {
    text = localStorage.getItem(KEY);
    if (parsed?.text !== text) parsed = { text, profile: profileOf(JSON.parse(text ?? "{}")) };
  } catch {
    if (parsed?.text !== text) parsed = { text, profile: profileOf({}) };
  }
  return parsed.profile;
}

/**
 * @param {Partial<Profile>} changes
 * @returns {boolean} False if only this tab has them so far.
 */
export function saveProfile(changes) {
  const unsaved = { ...held?.changes, ...changes };
  held = { changes: unsaved, profile: { ...storedProfile(), ...unsaved } };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...held.profile }));
    held = null;
  } catch {
    retryLater(saveHeld);
  }
  if (Object.keys(changes).length > 0) for (const listener of [...listeners]) listener();
  return held === null;
}

const saveHeld = async () => held && saveProfile({});

/** @param {() => void} listener It hears of other tabs' changes too. */
export function listenToProfile(listener) {
  listeners.add(listener);
  globalThis.addEventListener?.("storage", ({ key }) => key === KEY && listener());
}

/** @param {string} name Sites take no notice of case. */
export const keyOfName = (name) => name.trim().normalize("NFC").toLowerCase();

/** @param {Pick<Account, "site" | "name">} account */
export const keyOfAccount = ({ site, name }) => `${site} ${keyOfName(name)}`;

/**
 * @template Value
 * @param {Value[]} values Of two with one key, the later is kept.
 * @param {(value: Value) => string} keyOf
 */
export const lastOfEach = (values, keyOf) => [
  ...new Map(values.map((value) => [keyOf(value), value])).values(),
];

/**
 * Of a name, the later answer is kept. Of the rest, this device's own.
 *
 * @param {unknown} value From a backup.
 */
export function restoreProfile(value) {
  const [ours, theirs] = [profile(), profileOf(value)];
  const names = [...theirs.names, ...ours.names].sort((a, b) => a.updated - b.updated);
  return saveProfile({
    names: lastOfEach(names, ({ name }) => keyOfName(name)),
    accounts: lastOfEach([...theirs.accounts, ...ours.accounts], keyOfAccount),
    reviewing: ours.reviewing ?? theirs.reviewing,
    opposition: ours.opposition ?? theirs.opposition,
    plan: Number(theirs.plan?.started) > (ours.plan?.started ?? 0) ? theirs.plan : ours.plan,
  });
}
