// The slow checks that seldom find anything run in full for a release, and otherwise on a sample.

export const IS_FULL = process.env.MALPAN_FULL === "1";
export const SEED = Number(process.env.MALPAN_SEED ?? 1);

if (!Number.isSafeInteger(SEED) || SEED < 0) throw new Error("MALPAN_SEED takes a whole number.");

/** `count` of the cases, evenly spaced from a place that the seed picks. Seeds in a row cover all. */
export function sample(cases, count = 1) {
  if (IS_FULL || cases.length <= count) return cases;
  const step = Math.floor(cases.length / count);
  return Array.from({ length: count }, (_, i) => cases[(SEED + i * step) % cases.length]);
}
