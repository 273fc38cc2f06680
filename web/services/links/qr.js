import { encode } from "uqr";

/** What the largest code holds, with the least error correction. */
const MOST_BYTES = 2953;
/** The light margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;
/** jsQR, on which many scanners in web pages are built, has a wrong table for this version. */
const MISREAD_VERSION = 23;

/**
 * @param {string} link
 * @returns {"qrTooLarge" | "qrFromDisk" | null} Why it has no QR code. No other device can open a
 *   file's address.
 */
export function qrRefusal(link) {
  if (!/^https?:/.test(link)) return "qrFromDisk";
  return new TextEncoder().encode(link).length > MOST_BYTES ? "qrTooLarge" : null;
}

/**
 * @param {string} link One that is not refused.
 * @returns {{ size: number, path: string }} The side in modules, and the dark ones as an SVG path.
 */
export function qrOutline(link) {
  /** @param {number} minVersion */
  const from = (minVersion) =>
    encode(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE, minVersion });
  const least = from(1);
  const { size, data } = least.version === MISREAD_VERSION ? from(MISREAD_VERSION + 1) : least;
  const runs = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { size, path: runs.join("") };
}
