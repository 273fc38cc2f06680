/** @import { Side } from "../lib/malpan.js" */

/** @type {Record<Side, Side>} */
export const OTHER_SIDE = { white: "black", black: "white" };

/** @type {Side[]} */
export const SIDES = ["white", "black"];
