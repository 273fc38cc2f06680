// What is stored of the repertoires. docs/dev/formats.md describes the format.

/** @import { Notes, Side } from "../../api/malpan.js" */
/** @import { Schedule } from "./cards.js" */
import { isSchedule } from "./cards.js";
import { MergingStore } from "./merging-store.js";

export const REPERTOIRE_VERSION = 1;

/**
 * @typedef {Partial<Pick<Notes, "comment" | "commentBefore" | "nags" | "shapes">>} MoveNotes
 *
 * @typedef {object} Training What only a move of the player's own has.
 * @property {string} [review] Once the engine has looked: its `saved` if it is a mistake, or "".
 * @property {Schedule} [schedule]
 * @property {number} [started] When it was first graded.
 * @property {string[]} [missedIn] The games for which it has been made to fall due.
 *
 * @typedef {{ move: string } & MoveNotes & Training} PreparedMove
 *
 * @typedef {object} StoredPosition
 * @property {number} version
 * @property {string} id The repertoire's side, a space, and the position's EPD.
 * @property {PreparedMove[]} moves Of the player's own, the first is the one to play.
 * @property {number} updated
 */

const ID = /^(white|black) [\w/]{15,71} [wb] [KQkq-]{1,4} (-|[a-h][36])$/;
const SQUARE = /^[a-h][1-8]$/;

/** @type {(side: Side, epd: string) => string} */
export const positionId = (side, epd) => `${side} ${epd}`;

/** @param {string} id */
export const readPositionId = (id) => ({
  side: /** @type {Side} */ (id.slice(0, id.indexOf(" "))),
  epd: id.slice(id.indexOf(" ") + 1),
});

/** @type {(side: Side, epd: string) => boolean} Whether that side is to move. */
export const isOwn = (side, epd) => epd.includes(` ${side[0]} `);

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @type {(isSound: (value: any) => boolean) => (list: unknown) => boolean} */
const listOf = (isSound) => (list) => Array.isArray(list) && list.every(isSound);

/** @param {any} shape */
const isShape = (shape) =>
  [shape?.from, shape?.to].every((square) => isText(square) && SQUARE.test(square)) &&
  ["green", "red", "yellow", "blue"].includes(shape.colour);

const OPTIONAL = Object.entries({
  comment: isText,
  commentBefore: isText,
  nags: listOf((nag) => Number.isInteger(nag) && nag >= 0 && nag <= 255),
  shapes: listOf(isShape),
  review: isText,
  schedule: isSchedule,
  started: Number.isFinite,
  missedIn: listOf(isText),
});

/** @param {any} value */
const isMove = (value) =>
  isText(value?.move) &&
  /^([a-h][1-8]){2}[nbrq]?$/.test(value.move) &&
  OPTIONAL.every(([name, isSound]) => value[name] === undefined || isSound(value[name]));

/**
 * Whether this release can read it. The engine passes over what is not legal.
 *
 * @param {any} value
 * @returns {value is StoredPosition}
 */
export const isStoredPosition = (value) =>
  value?.version === REPERTOIRE_VERSION &&
  isText(value.id) &&
  ID.test(value.id) &&
  Number.isFinite(value.updated) &&
  listOf(isMove)(value.moves);

/**
 * @param {PreparedMove} later
 * @param {PreparedMove} [earlier]
 */
function joinMoves(later, earlier) {
  const timeOf = (/** @type {PreparedMove} */ { schedule }) => schedule?.last_review ?? 0;
  const drilled = earlier && timeOf(earlier) > timeOf(later) && { schedule: earlier.schedule };
  return { ...later, ...earlier, ...later, ...drilled };
}

/**
 * Every move of both, in the order of the one that changed last. So a backup brings back what has
 * been deleted, and deletes nothing.
 *
 * @param {StoredPosition | undefined} ours
 * @param {StoredPosition} theirs
 */
export function joinPositions(ours, theirs) {
  if (!ours) return theirs.moves.length > 0 ? theirs : undefined;
  const [earlier, later] = theirs.updated > ours.updated ? [ours, theirs] : [theirs, ours];
  const rest = new Map(earlier.moves.map((each) => [each.move, each]));
  const moves = later.moves.map((each) => joinMoves(each, rest.get(each.move)));
  for (const { move } of moves) rest.delete(move);
  moves.push(...rest.values());
  return JSON.stringify(moves) === JSON.stringify(ours.moves) ? ours : { ...later, moves };
}

/** @type {(ours: StoredPosition | undefined, theirs: StoredPosition) => StoredPosition} */
const laterPosition = (ours, theirs) => (ours && ours.updated > theirs.updated ? ours : theirs);

/** @extends {MergingStore<StoredPosition>} */
export class RepertoireStore extends MergingStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new RepertoireStore();

  constructor() {
    super({
      database: "malpan.repertoire",
      store: "positions",
      isValue: isStoredPosition,
      merge: laterPosition,
      join: joinPositions,
    });
  }

  /**
   * A position whose last move has been deleted stays, with none.
   *
   * @param {string[] | null} [ids]
   */
  async everything(ids) {
    return (await super.everything(ids)).filter((value) => Object(value).moves?.length !== 0);
  }

  /** @param {string[] | null} [ids] */
  async positions(ids) {
    return (await this.everything(ids)).filter(isStoredPosition);
  }
}
