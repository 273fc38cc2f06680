/**
 * A short stand-in for a text, to tell equal texts from different ones. Two multiplicative hashes
 * give it 52 bits. It is stored, so it must never change.
 *
 * @param {string} text
 */
export function digest(text) {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(((high << 13) | (high >>> 19)) ^ unit, 0x9e3779b1);
  }
  return ((high >>> 12) * 2 ** 32 + (low >>> 0)).toString(36).padStart(11, "0");
}

/** A name that nothing else has. It sorts by when it was made. */
export function newId() {
  const chance = crypto.getRandomValues(new Uint32Array(2));
  return [Date.now(), ...chance].map((part) => part.toString(36)).join("");
}
