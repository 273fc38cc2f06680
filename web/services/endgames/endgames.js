/** @import { EndgameName } from "../../api/malpan.js" */
/** @import { Progress } from "../progress/progress.js" */
import { addressOf } from "../base/address.js";
import { t } from "./words.js";

/**
 * In the order to learn them, each with the piece that stands for it.
 *
 * @type {Record<EndgameName, string>}
 */
const PICTURES = {
  "two-rooks": "wr",
  queen: "wq",
  rook: "br",
  square: "bp",
  opposition: "wk",
  "opposition-defence": "bk",
  "key-squares": "wp",
  "queen-pawn": "bq",
  philidor: "br",
  "philidor-attack": "wr",
  lucena: "wr",
  "lucena-defence": "br",
  "two-bishops": "wb",
  "bishop-knight": "wn",
};

export const ENDGAMES = /** @type {EndgameName[]} */ (Object.keys(PICTURES));

/** @param {EndgameName} name */
export const idOfEndgame = (name) => `endgame/${name}`;

/** @param {Progress} progress The first that is not done. */
export const nextEndgame = (progress) => ENDGAMES.find((name) => !progress.has(idOfEndgame(name)));

/**
 * @param {Progress} progress
 * @param {EndgameName} [current]
 */
export const endgameSteps = (progress, current) =>
  ENDGAMES.map((name) => ({
    address: addressOf("endgames", { id: name }),
    title: t(`${name}-title`),
    picture: PICTURES[name],
    isDone: progress.has(idOfEndgame(name)),
    stars: progress.best(idOfEndgame(name)),
    isCurrent: name === current,
  }));
