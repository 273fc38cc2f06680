// Whether the browser will keep what is stored, and when it was last backed up. Browsers clear a
// site's storage when space is short, and Safari after a week without a visit.

const KEY = "malpan.backup";

/**
 * @typedef {object} BackupNote About this device, so no backup has it. Times are 0 for never.
 * @property {number} made
 * @property {number} putOff When the reminder was last dismissed.
 */

/** @type {Partial<BackupNote>} */
const inThisTab = {};

/** @returns {BackupNote} */
export function backupNote() {
  /** @type {Partial<BackupNote>} */
  let stored = {};
  try {
    stored = Object(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // It is then as if there had been none.
  }
  const latest = (/** @type {keyof BackupNote} */ name) =>
    Math.max(new Date(Number(stored[name])).getTime() || 0, inThisTab[name] ?? 0);
  return { made: latest("made"), putOff: latest("putOff") };
}

/** @param {Partial<BackupNote>} changes */
function note(changes) {
  Object.assign(inThisTab, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(backupNote()));
  } catch {
    // The next visit is reminded sooner than it need be.
  }
}

/** @param {number} made */
export const noteBackup = (made) => note({ made: Math.min(made, Date.now()) });

export const putOffReminder = () => note({ putOff: Date.now() });

/**
 * A page that is not served securely cannot even ask.
 *
 * @param {{ ask: boolean }} options Firefox passes the question on to the player.
 */
export async function isPersistent({ ask }) {
  const answer = ask ? navigator.storage?.persist?.() : navigator.storage?.persisted?.();
  return (await answer?.catch(() => false)) ?? false;
}
