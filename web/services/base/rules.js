/** In the order that they are offered. The first is the default. */
export const RULES = /** @type {const} */ (["standard", "king-capture", "chess960"]);
