// Bytes become text here, and nowhere else.

/** @import { Engine } from "#engine" */
import { getBOMEncoding, labelToName, TextDecoder } from "#encoding";
import { Arguments } from "./arguments.js";
import { toError } from "./errors.js";

/**
 * The name of the encoding that an option asks for, if it asks for one.
 *
 * @param {Engine} engine
 * @param {unknown} option A WHATWG label.
 */
export function readEncoding(engine, option) {
  const label = new Arguments(engine).optionalText(option, "encoding");
  if (label === undefined) return undefined;
  const name = labelToName(label);
  if (!name || name === "replacement") throw toError(engine.unknownEncoding(label));
  return name;
}

/** The Encoding Standard's "decode", a piece at a time. */
export class Decoder {
  #decoder;

  /**
   * @param {Uint8Array} start The file's first piece, for its byte-order mark.
   * @param {string} encoding
   */
  constructor(start, encoding) {
    this.#decoder = new TextDecoder(getBOMEncoding(start) ?? encoding);
    this.encoding = String(labelToName(this.#decoder.encoding));
  }

  /**
   * @param {Uint8Array} piece
   * @param {boolean} isLast
   */
  decode(piece, isLast) {
    return this.#decoder.decode(piece, { stream: !isLast });
  }
}
