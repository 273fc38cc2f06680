/** In a shape, what is neither an object nor a list. */
const LEAF = null;
const TIMES = { initial: LEAF, increment: LEAF };
// biome-ignore format: a table
const SAVED_GAME = {
  version: LEAF, rules: LEAF, fen: LEAF, moves: [], number: LEAF, friend: LEAF, seed: LEAF,
  outcome: { winner: LEAF, reason: LEAF },
  computer: { level: LEAF, rating: LEAF, character: LEAF, odds: LEAF, side: LEAF }, assisted: LEAF,
  clock: { control: { white: TIMES, black: TIMES }, remaining: { white: LEAF, black: LEAF }, paused: LEAF, readings: [] },
};

/**
 * The parts of a saved game as plain data, cut just past the engine's limits. The engine judges
 * them. It must not read the caller's own object, whose getters could throw through the wasm.
 *
 * @param {import("#engine").Engine} engine
 * @param {any} value
 * @param {object | null} shape
 * @returns {unknown}
 */
export function copySavedGame(engine, value, shape = SAVED_GAME) {
  if (typeof value === "string") return value.slice(0, engine.maxTextBytes + 1);
  if (Object(value) !== value) return value;
  if (Array.isArray(shape) && Array.isArray(value)) {
    return value.slice(0, engine.maxGamePlies + 1).map((each) => copySavedGame(engine, each, LEAF));
  }
  const parts = Object.entries(shape ?? {});
  return Object.fromEntries(
    parts.map(([name, part]) => [name, copySavedGame(engine, value[name], part)]),
  );
}
