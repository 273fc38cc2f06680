/**
 * The way to this site's other tabs. A browser that blocks storage may refuse this too.
 *
 * @param {string} name
 */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
