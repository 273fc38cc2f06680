/** @import { Context, Controller } from "../services/context.js" */

/**
 * What a screen's view.js exports.
 *
 * @typedef {object} Screen
 * @property {new (context: Context) => Controller} Controller
 * @property {() => string} title
 * @property {(controller: any) => unknown} view
 * @property {() => unknown} [loading] What stands in while the engine is on its way.
 * @property {(context: Context) => void} [warmUp] Runs unseen what its first use will need, if it is the first screen.
 * @property {(controller: any, event: KeyboardEvent) => void} [onKey] Outside dialogs.
 *
 * @typedef {"play" | "train" | "library" | "analysis" | "settings"} Destination
 */

/**
 * Each screen by its address, with the destination that it belongs to.
 *
 * @type {Record<string, [Destination, () => Promise<Screen>]>}
 */
export const ROUTES = {
  play: ["play", () => import("../screens/play/view.js")],
  train: ["train", () => import("../screens/train/view.js")],
  today: ["train", () => import("../screens/today/view.js")],
  practice: ["train", () => import("../screens/practice/view.js")],
  learn: ["train", () => import("../screens/learn/view.js")],
  puzzles: ["train", () => import("../screens/puzzles/view.js")],
  run: ["train", () => import("../screens/run/view.js")],
  endgames: ["train", () => import("../screens/endgames/view.js")],
  drill: ["train", () => import("../screens/drill/view.js")],
  repertoire: ["train", () => import("../screens/repertoire/view.js")],
  solve: ["train", () => import("../screens/solve/view.js")],
  class: ["train", () => import("../screens/class/view.js")],
  sets: ["train", () => import("../screens/sets/view.js")],
  compose: ["train", () => import("../screens/compose/view.js")],
  worksheet: ["train", () => import("../screens/worksheet/view.js")],
  library: ["library", () => import("../screens/library/view.js")],
  report: ["library", () => import("../screens/report/view.js")],
  review: ["library", () => import("../screens/review/view.js")],
  analysis: ["analysis", () => import("../screens/analysis/view.js")],
  setup: ["analysis", () => import("../screens/setup/view.js")],
  settings: ["settings", () => import("../screens/settings/view.js")],
};
