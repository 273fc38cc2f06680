/** @import { Engine } from "#engine" */
import { toError } from "./errors.js";

const LONGEST_PROSE = 1_000_000;

/** Checks the types of arguments, which a release build of embind does not. */
export class Arguments {
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {boolean} holds
   * @param {string} expected As TypeScript would write it, so that it suits every language.
   */
  require(holds, expected) {
    if (!holds) throw toError(this.#engine.wrongType(expected));
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  text(value, name) {
    this.require(typeof value === "string", `${name}: string`);
    // The engine refuses what is too long; this only keeps the excess out of its memory.
    return String(value).slice(0, this.#engine.maxTextBytes + 1);
  }

  /**
   * A comment or a tag, which the engine keeps whole. Half a surrogate pair is not UTF-8.
   *
   * @param {unknown} value
   * @param {string} name
   */
  prose(value, name) {
    this.require(typeof value === "string", `${name}: string`);
    if (String(value).length > LONGEST_PROSE) throw toError(this.#engine.tooLong(LONGEST_PROSE));
    return String(value).replace(/\p{Surrogate}/gu, "\ufffd");
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  optionalText(value, name) {
    return value === undefined ? undefined : this.text(value, name);
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  number(value, name) {
    this.require(typeof value === "number", `${name}: number`);
    return Number(value);
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  optionalNumber(value, name) {
    return value === undefined ? undefined : this.number(value, name);
  }

  /**
   * @param {unknown} value
   * @param {string} expected
   */
  bytes(value, expected) {
    try {
      if (value instanceof ArrayBuffer) return new Uint8Array(value);
      if (ArrayBuffer.isView(value))
        return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    } catch {
      // Its buffer has been handed to another thread.
    }
    throw toError(this.#engine.wrongType(expected));
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  optionalFunction(value, name) {
    this.require(value === undefined || typeof value === "function", `${name}: function`);
  }

  /**
   * @param {unknown} value
   * @param {string} name
   */
  textForEachMove(value, name) {
    this.require(Array.isArray(value), `${name}: string[]`);
    const list = /** @type {unknown[]} */ (value).slice(0, this.#engine.maxGamePlies + 1);
    return Array.from(list, (text, index) => this.text(text, `${name}[${index}]`));
  }

  /** @param {{ rules?: unknown, fen?: unknown, moves?: unknown }} options A line of play. */
  line({ rules = "standard", fen, moves = [] }) {
    return {
      rules: this.text(rules, "rules"),
      fen: this.optionalText(fen, "fen"),
      moves: this.textForEachMove(moves, "moves"),
    };
  }

  /**
   * A misspelt option is refused, since ignoring it would quietly do something else.
   *
   * @param {unknown} value
   * @param {string[]} known
   */
  options(value, known) {
    const isPlain = Object.prototype.toString.call(value) === "[object Object]";
    this.require(isPlain, `options: { ${known.join(", ")} }`);
    const unknown = Object.keys(Object(value)).find((name) => !known.includes(name));
    if (unknown !== undefined) {
      throw toError(this.#engine.unknownOption(this.text(unknown, "option"), known.join(" ")));
    }
  }
}
