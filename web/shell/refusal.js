import { MalpanError } from "../lib/index.js";

/**
 * Runs `action` and returns the engine's refusal, or null. Any other error is a fault of ours and
 * is thrown on.
 *
 * @param {() => unknown} action
 */
export function refusalOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof MalpanError) return error;
    throw error;
  }
}
