/** @param {KeyboardEvent | MouseEvent} event Whether it is meant for the browser or the system. */
export const isModified = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/**
 * The key's Latin letter, in lower case, or "". With a Korean keyboard it is the one on the key cap.
 *
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const [, letter = ""] = /^([a-z])$/i.exec(key) ?? /^Key(.)$/.exec(code) ?? [];
  return letter.toLowerCase();
}

/** @param {KeyboardEvent} event Whether the focus is somewhere that has its own use for keys. */
export const isForAField = ({ target }) =>
  target instanceof Element &&
  target.closest("input, textarea, select, [role=dialog], [role=log], [role=tab]") !== null;
