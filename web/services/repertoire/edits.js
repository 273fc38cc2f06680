// What can be done to a position's moves.

/** @import { MoveNotes, PreparedMove } from "../storage/repertoire.js" */
/** @import { Edit, Repertoire } from "./repertoire.js" */

/** Of one repertoire. Past it, reading and editing would no longer be quick. */
export const MOST_POSITIONS = 20_000;

/** @type {(ours: string | undefined, theirs: string | undefined) => string} Each paragraph once. */
function joinComments(ours, theirs) {
  const paragraphs = (/** @type {string | undefined} */ text) => text?.split(/\n+/) ?? [];
  const known = new Set(paragraphs(ours).map((each) => each.trim()));
  const added = paragraphs(theirs).filter((each) => !known.has(each.trim()));
  return [ours, ...added].filter(Boolean).join("\n\n");
}

/**
 * @param {PreparedMove} ours
 * @param {MoveNotes} theirs
 */
function withNotes(ours, theirs) {
  const notes = {
    commentBefore: joinComments(ours.commentBefore, theirs.commentBefore),
    comment: joinComments(ours.comment, theirs.comment),
    nags: ours.nags?.length ? ours.nags : theirs.nags,
    shapes: ours.shapes?.length ? ours.shapes : theirs.shapes,
  };
  return { ...ours, ...Object.fromEntries(Object.entries(notes).filter(([, it]) => it?.length)) };
}

/** @type {(epd: string, move: string, change: (move: PreparedMove) => PreparedMove) => Edit} */
export const changing = (epd, move, change) => [
  epd,
  (moves) => moves.map((each) => (each.move === move ? change(each) : each)),
];

/**
 * A new move comes last. One that is there gains the notes that it lacks.
 *
 * @type {(epd: string, move: string, notes?: MoveNotes) => Edit}
 */
export const adding = (epd, move, notes = {}) => [
  epd,
  (moves) =>
    (moves.some((each) => each.move === move) ? moves : [...moves, { move }]).map((each) =>
      each.move === move ? withNotes(each, notes) : each,
    ),
];

/** @type {(repertoire: Repertoire, moves: string[]) => Edit[]} */
export function addingLine({ graph }, moves) {
  const positions = graph.positionsAlong(moves);
  return moves.map((move, ply) => adding(positions[ply], move));
}

/** @type {(epd: string, move: string) => Edit} */
export const removing = (epd, move) => [epd, (moves) => moves.filter((each) => each.move !== move)];

/** @type {(epd: string, move: string) => Edit} */
export const keepingOnly = (epd, move) => [
  epd,
  (moves) => moves.filter((each) => each.move === move),
];

/** @type {(epd: string, move: string) => Edit} */
export const puttingFirst = (epd, move) => [
  epd,
  (moves) => [...moves].sort((a, b) => Number(b.move === move) - Number(a.move === move)),
];
