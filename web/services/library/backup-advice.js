// What the player should be told about keeping their work.

/** @import { BackupNote } from "../storage/persistence.js" */
/** @import { Renewal } from "./renewing-backup.js" */
import { DAY } from "../base/time.js";

/** A reminder that is dismissed comes back within the week that Safari allows. */
const PUT_OFF = 5 * DAY;

/**
 * @typedef {object} Standing
 * @property {number | null} changed When the work last changed, or null if there is none.
 * @property {boolean} isPersistent
 * @property {boolean} isAppleApp An installed app, which does not share Safari's storage.
 * @property {Renewal} renewal
 * @property {BackupNote} note
 *
 * @typedef {"moveToApp" | "renewalPaused" | "renewalFailed" | "mayBeErased"} Warning
 */

/**
 * @param {Standing} standing
 * @returns {{ warning: Warning | null, isPressing: boolean }} My games always shows a warning,
 *   and Play a pressing one.
 */
export function adviceFor({ changed, isPersistent, isAppleApp, renewal, note }, now = Date.now()) {
  /** @type {Warning | null} */
  let warning = null;
  if (renewal === "failed") warning = "renewalFailed";
  else if (renewal === "paused") warning = "renewalPaused";
  else if (changed === null) warning = isAppleApp ? "moveToApp" : null;
  else if (!isPersistent && renewal === "off") warning = "mayBeErased";
  const isBackedUp = changed !== null && changed <= note.made;
  // Nobody wants to back up again after each game.
  const isRecent = warning === "mayBeErased" && now - note.made < DAY;
  return {
    warning,
    isPressing: warning !== null && !isBackedUp && !isRecent && now - note.putOff > PUT_OFF,
  };
}
