/** @import { Engine } from "#engine" */

/** @param {Engine} _engine */
export const repertoireCalls = (_engine) => ({});
