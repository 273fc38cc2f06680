/** @import { Answer, Refusal } from "#engine" */
/** @import { ErrorCode } from "./malpan.js" */

export class MalpanError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown }} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = "MalpanError";
    /** @readonly */
    this.code = code;
  }
}

/** @param {Refusal} refusal */
export function toError({ error }) {
  return new MalpanError(error.code, error.message);
}

/**
 * @template Value
 * @param {Answer<Value>} answer
 * @returns {Value}
 */
export function unwrap(answer) {
  if ("error" in answer) throw toError(answer);
  return answer.value;
}
