// What can be done with a position. Every screen with a board ends its More menu with these.

/** @import { Rules, Side } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Action } from "./actions.js" */
import { addressOf } from "../../services/base/address.js";
import { t } from "../../services/i18n/catalogue.js";

/**
 * @typedef {object} Position
 * @property {Rules} rules
 * @property {string} fen
 * @property {Side} bottom
 * @property {boolean} canMove
 * @property {boolean} [isLocked] In an unfinished exercise or a rated game, where all but Flip would help.
 *
 * @typedef {"flip" | "analyse" | "playFromHere" | "setUp" | "addToSet" | "share"} Name
 * @typedef {Partial<Record<Name, Pick<Partial<Action>, "act" | "disabled">>>} Changes
 *   What a screen does its own way. It disables the one that leads to itself, so that the rest keep their places.
 */

export const SET_UP = "M4 4h16v16H4zM12 4v16M4 12h16";

/**
 * @param {Pick<Context, "go">} context
 * @param {Position} position
 * @param {Changes} changes With what Flip and Share do.
 */
export function positionActions({ go }, { rules, fen, bottom, canMove, isLocked }, changes) {
  /** @type {(screen: string, query: Parameters<typeof addressOf>[1]) => () => void} */
  const to = (screen, query) => () => go(addressOf(screen, { ...query, rules, fen }));
  const isStuck = isLocked || !canMove;
  /** @type {[Name, Action["icon"], boolean?, Action["act"]?][]} */
  const rows = [
    ["flip", "flip"],
    ["analyse", "analyse", isLocked, to("analysis", { bottom })],
    ["playFromHere", "play", isStuck, to("play", { new: true })],
    ["setUp", SET_UP, isLocked, to("setup", { bottom })],
    ["addToSet", "train", isStuck, to("compose", {})],
    ["share", "share", isLocked],
  ];
  return /** @type {Action[]} */ (
    rows.map(([id, icon, disabled, act]) => ({
      id,
      label: t(id),
      icon,
      disabled,
      act,
      ...changes[id],
    }))
  );
}
