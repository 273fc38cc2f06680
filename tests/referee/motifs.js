// What each motif means, and what its English sentence claims.

import { between, makeSquare, opposite, parseUci } from "chessops";
import {
  afterPass,
  attacked,
  defendersOf,
  hidden,
  isEnPrise,
  leadOf,
  ROLE,
  reachOf,
  replay,
  SQUARE,
  worthAt,
} from "./board.js";

/** Anything will do for what the words leave open. */
const is = (value, said) => said === undefined || value === said;
const isAt = (square, name) => is(makeSquare(square), name);
const hasRole = (position, square, role) => is(position.board.getRole(square), role);

const hanging =
  (wantsPawn) =>
  ({ ply, now, to, from, text }, role, name) =>
    ply === 0 &&
    now.board.has(to) &&
    now.board.pawn.has(to) === wantsPawn &&
    hasRole(now, to, role) &&
    isAt(to, name) &&
    (defendersOf(now, to).length === 0 ||
      (!/undefended|for nothing/.test(text) && worthAt(now, from) < worthAt(now, to)));

const attacksTwo = ({ shown, to }, role, first, second) =>
  hasRole(shown, to, role) &&
  attacked(shown, to, first).some((one) =>
    attacked(shown, to, second).some((other) => other !== one),
  );

const promotes = ({ promotion, to }, name) => Boolean(promotion) && isAt(to, name);

/**
 * Each has its sentence, and a test of one of the prover's moves. That is given the position `now`
 * and the one `shown` after it, the `reply` and the `blow` that follow, and what the sentence names.
 */
const MOTIFS = {
  "hanging-piece": [`${ROLE} on ${SQUARE}`, hanging(false)],
  "loose-pawn": [`${ROLE} on ${SQUARE}`, hanging(true)],
  exchange: [
    `trade on ${SQUARE}`,
    ({ ply, to, moves, positions }, name) =>
      ply === 0 &&
      isAt(to, name) &&
      moves.every((move, each) => (positions[each].board.has(move.to) ? move.to === to : each > 0)),
  ],
  fork: [`${ROLE} forks the ${ROLE} and the ${ROLE}`, attacksTwo],
  "double-attack": [`${ROLE} attacks the ${ROLE} and the ${ROLE}`, attacksTwo],
  pin: [
    `${ROLE} on ${SQUARE} is pinned to the ${ROLE}`,
    ({ shown, prover }, role, name, back) =>
      [...shown.board[prover]].some((from) =>
        attacked(shown, from, role).some(
          (front) =>
            isAt(front, name) &&
            hidden(shown, from, front, back).some(
              (square) => worthAt(shown, square) > worthAt(shown, front),
            ),
        ),
      ),
  ],
  skewer: [
    `${ROLE} skewers the ${ROLE} and the ${ROLE}`,
    ({ shown, to }, role, front, back) =>
      hasRole(shown, to, role) &&
      attacked(shown, to, front).some((square) =>
        hidden(shown, to, square, back).some(
          (behind) => worthAt(shown, behind) < worthAt(shown, square),
        ),
      ),
  ],
  "discovered-attack": [
    `uncovers the ${ROLE}'s attack on the ${ROLE}`,
    ({ now, shown, to, prover }, role, target) =>
      [...shown.board[prover].without(to)].some(
        (slider) =>
          hasRole(shown, slider, role) &&
          attacked(shown, slider, target).some((square) =>
            between(slider, square).intersects(now.board.occupied),
          ),
      ),
  ],
  "double-check": [
    `${ROLE} and the ${ROLE} give double check`,
    ({ shown }, ...roles) => {
      const checkers = [...shown.ctx().checkers].map((square) => shown.board.getRole(square));
      return checkers.length === 2 && roles.every((role) => checkers.includes(role));
    },
  ],
  "trapped-piece": [
    `${ROLE} on ${SQUARE} is trapped`,
    ({ shown }, role, name) =>
      [...shown.board[shown.turn].diff(shown.board.pawn).diff(shown.board.king)].some(
        (from) =>
          hasRole(shown, from, role) &&
          isAt(from, name) &&
          !shown.isCheck() &&
          isEnPrise(shown, from) &&
          [...shown.dests(from)].every((to) =>
            isEnPrise(replay(shown, [makeSquare(from) + makeSquare(to)])[1], to),
          ),
      ),
  ],
  deflection: [
    `draws the ${ROLE} away from guarding ${SQUARE}`,
    ({ shown, later, reply, blow }, role, name) =>
      blow &&
      hasRole(shown, reply.from, role) &&
      isAt(blow.to, name) &&
      reachOf(shown, reply.from, blow.promotion && shown.board.occupied.without(blow.from)).has(
        blow.to,
      ) &&
      !reachOf(later, reply.to).has(blow.to),
  ],
  attraction: [
    `lures the ${ROLE} to ${SQUARE}`,
    ({ ply, positions, later, to, reply, blow }, role, name) =>
      blow &&
      reply.to === to &&
      hasRole(later, to, role) &&
      isAt(to, name) &&
      [...positions[ply + 3].board[later.turn].diff(later.board[later.turn])].some((from) =>
        reachOf(positions[ply + 3], from).has(to),
      ),
  ],
  "removing-the-defender": [
    `removes the ${ROLE} which guarded ${SQUARE}`,
    ({ now, later, to, blow }, role, name) =>
      blow &&
      now.board.has(to) &&
      hasRole(now, to, role) &&
      isAt(blow.to, name) &&
      reachOf(now, to).has(blow.to) &&
      later.board.has(blow.to) &&
      defendersOf(later, blow.to).length === 0,
  ],
  "in-between-move": [
    `before the ${ROLE} on ${SQUARE} is taken`,
    ({ ply, now, previous, to, blow, prover }, role, name) =>
      ply === 0 &&
      blow &&
      blow.to !== to &&
      hasRole(now, blow.to, role) &&
      isAt(blow.to, name) &&
      previous.board[prover].has(blow.to) &&
      now.board[opposite(prover)].has(blow.to) &&
      now.dests(blow.from).has(blow.to),
  ],
  promotion: [`promotes on ${SQUARE}`, promotes],
  "runaway-pawn": [`to promote on ${SQUARE}`, promotes],
  "back-rank": [
    "back-rank mate",
    ({ shown }) => {
      const rank = shown.turn === "white" ? 0 : 7;
      const { king, checkers } = shown.ctx();
      return (
        shown.isCheckmate() &&
        king >> 3 === rank &&
        [...checkers].some((square) => square >> 3 === rank)
      );
    },
  ],
  "smothered-mate": [
    "smothered mate",
    ({ shown }) => {
      const { king, checkers } = shown.ctx();
      return (
        shown.isCheckmate() &&
        checkers.intersects(shown.board.knight) &&
        reachOf(shown, king).diff(shown.board[shown.turn]).isEmpty()
      );
    },
  ],
  "ignored-threat": [
    "was threatening",
    ({ previous, positions, line, prover }) => {
      const end = replay(afterPass(previous), line).at(-1);
      return positions.at(-1).isCheckmate()
        ? end.isCheckmate()
        : leadOf(end, prover) > leadOf(previous, prover);
    },
  ],
};

/** `previous` is the position a ply before the line's first. */
export function showsMotif(motif, { previous, positions, line, text }, isTold) {
  const [sentence, holds] = MOTIFS[motif];
  const said = isTold ? (new RegExp(sentence).exec(text)?.slice(1) ?? null) : [];
  const moves = line.map(parseUci);
  const whole = {
    previous,
    positions,
    line,
    moves,
    text: isTold ? text : "",
    prover: positions[0].turn,
  };
  return (
    said !== null &&
    moves.some((move, ply) => {
      const [now, shown, later] = positions.slice(ply);
      const [reply, blow] = moves.slice(ply + 1);
      // Castling is written as the king's move, and it is the rook that attacks.
      const isCastling = now.board.king.has(move.from) && Math.abs(move.to - move.from) === 2;
      const to = isCastling ? (move.from + move.to) / 2 : move.to;
      return (
        ply % 2 === 0 &&
        holds({ ...whole, ...move, to, ply, now, shown, later, reply, blow }, ...said)
      );
    })
  );
}
