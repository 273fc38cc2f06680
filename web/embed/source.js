// The file that `src` names, as text.

import { detectorUrl } from "#packed";
import { importDecoding } from "#packed-board";
import { read } from "../api/wasm.js";
import { Fault } from "./faults.js";
import { MOST_MEGABYTES } from "./reading.js";

const ESCAPE = 0x1b;
/** In milliseconds. */
const PATIENCE = 30_000;

/**
 * It stops as soon as there is too much, whatever the headers say.
 *
 * @param {string} src
 * @throws {Fault}
 */
async function fetchBytes(src) {
  const values = { src: src.slice(0, 200), most: MOST_MEGABYTES };
  try {
    const response = await fetch(src, { signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw new Fault("sourceRefused", { ...values, status: response.status });
    const reader = response.body?.getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      size += part.value.length;
      if (size > MOST_MEGABYTES * 2 ** 20) {
        reader?.cancel();
        throw new Fault("sourceTooLarge", values);
      }
      parts.push(part.value);
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (error) {
    throw error instanceof Fault ? error : new Fault("sourceUnreachable", values);
  }
}

/**
 * The detector of encodings is as large as all the rest, so it is not fetched for what it is known
 * to take for UTF-8. An escape is ISO-2022-JP's, whose bytes are all ASCII.
 *
 * @param {Uint8Array} bytes
 */
async function decode(bytes) {
  try {
    if (!bytes.includes(ESCAPE)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {}
  const loading = Promise.all([importDecoding(), read(new URL(detectorUrl))]);
  const [{ decodeByGuess }, detector] = await loading.catch(() => {
    throw new Fault("filesMissing");
  });
  return decodeByGuess(bytes, detector);
}

/**
 * @param {string} src
 * @throws {Fault}
 */
export async function readSource(src) {
  const text = (await decode(await fetchBytes(src))).trimEnd();
  if (!text) throw new Fault("sourceEmpty", { src });
  return text;
}
