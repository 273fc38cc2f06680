import { MalpanError } from "../../api/index.js";

/**
 * Runs `action` and returns the engine's refusal, or null. Any other error is a fault of ours and
 * is thrown on.
 *
 * @param {() => unknown} action
 */
export function catchEngineError(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof MalpanError) return error;
    throw error;
  }
}

/** @param {string} text The engine's refusals put commands between backticks. */
export const withoutBackticks = (text) => text.replaceAll("`", "");
