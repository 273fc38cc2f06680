// What the referee asks of a position. It uses chessops, which shares nothing with the engine.

import assert from "node:assert/strict";
import { attacks, between, Chess, opposite, parseUci } from "chessops";
import { parseFen } from "chessops/fen";

export const POINTS = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
export const ROLE = `(${Object.keys(POINTS).join("|")})`;
export const SQUARE = "([a-h][1-8])";

export const worthAt = ({ board }, square) => POINTS[board.getRole(square)] || 100;

export function after(position, uci) {
  const move = parseUci(uci);
  assert.ok(position.isLegal(move), `${uci} is illegal`);
  const next = position.clone();
  next.play(move);
  return next;
}

/** The start, and the position after each move. */
export function replay(start, moves) {
  const positions = [start.board ? start : Chess.fromSetup(parseFen(start).unwrap()).unwrap()];
  for (const uci of moves) positions.push(after(positions.at(-1), uci));
  return positions;
}

export const afterPass = (position) =>
  Object.assign(position.clone(), { turn: opposite(position.turn), epSquare: undefined });

export const leadOf = ({ board }, side) =>
  [...board].reduce(
    (sum, [, { role, color }]) => sum + POINTS[role] * (color === side ? 1 : -1),
    0,
  );

export function* successors(position, onlyOnto) {
  for (const [from, targets] of position.allDests()) {
    for (const to of onlyOnto ? targets.intersect(onlyOnto) : targets) {
      const promotes = position.board.pawn.has(from) && (to < 8 || to > 55);
      for (const promotion of promotes ? ["queen", "knight"] : [undefined]) {
        const next = position.clone();
        next.play({ from, to, promotion });
        yield next;
      }
    }
  }
}

export const reachOf = ({ board }, from, occupied = board.occupied) =>
  attacks(board.get(from), from, occupied);

/** The squares of the other side's men, or of those of a role, that the man on `from` attacks. */
export function attacked(position, from, role, occupied) {
  const { board } = position;
  const them = opposite(board.getColor(from));
  return [
    ...reachOf(position, from, occupied).intersect(role ? board.pieces(them, role) : board[them]),
  ];
}

export const attackersOf = (position, square, side, occupied = position.board.occupied) => [
  ...position.kingAttackers(square, side, occupied),
];

/** The squares of the men that only the one on `front` hides from the one on `from`. */
export const hidden = (position, from, front, role) =>
  attacked(position, from, role, position.board.occupied.without(front)).filter((back) =>
    between(from, back).has(front),
  );

/** One that stands behind a lone attacker counts. */
export function defendersOf(position, square) {
  const { board } = position;
  const side = board.getColor(square);
  const [first, second] = attackersOf(position, square, opposite(side));
  const isLone = first !== undefined && second === undefined;
  return attackersOf(
    position,
    square,
    side,
    isLone ? board.occupied.without(first) : board.occupied,
  );
}

export const isEnPrise = (position, square) =>
  attackersOf(position, square, opposite(position.board.getColor(square))).some(
    (from) =>
      worthAt(position, from) < worthAt(position, square) ||
      defendersOf(position, square).length === 0,
  );
