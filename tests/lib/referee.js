// Replays a reason's line with chessops, which shares nothing with the engine, and checks each claim
// of its kind, its motif and its English text.

import assert from "node:assert/strict";
import { attacks, between, Chess, makeSquare, opposite, parseSquare, parseUci } from "chessops";
import { parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";

const POINTS = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
const LONGEST_MATE_TRIED = 5;
const ROLE = `(${Object.keys(POINTS).join("|")})`;
const SQUARE = "([a-h][1-8])";

function after(position, uci) {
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

const leadOf = ({ board }, side) =>
  [...board].reduce(
    (sum, [, { role, color }]) => sum + POINTS[role] * (color === side ? 1 : -1),
    0,
  );

const pointsIn = (list = "") =>
  [...list.matchAll(new RegExp(`(a|\\d+) ${ROLE}`, "g"))].reduce(
    (sum, [, count, role]) => sum + (count === "a" ? 1 : Number(count)) * POINTS[role],
    0,
  );

/** Who wins how many points, by the text. */
function gainClaimed(text, prover) {
  const [, side, won, price] =
    /(White|Black) (?:would )?(?:win|get|gain)s? (.*?)(?: for (.*))?\.$/.exec(text) ?? [
      text,
      prover,
      `a ${new RegExp(`${ROLE} on`).exec(text)[1]}`,
      /for (a \w+)/.exec(text)?.[1],
    ];
  return [
    side.toLowerCase(),
    Number(/(\d+) points/.exec(won)?.[1] ?? pointsIn(won) - pointsIn(price)),
  ];
}

function* successors(position, onlyOnto) {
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

/** The side to move's lead, once both sides have captured for as long as it pays. */
function settledLead(position, depth = 4) {
  const { turn, board } = position;
  const leads = depth > 0 ? [...successors(position, board[opposite(turn)])] : [];
  return Math.max(leadOf(position, turn), ...leads.map((next) => -settledLead(next, depth - 1)));
}

/** Whether the side to move is mated, now or within so many moves, whatever it does. */
function isLost(position, moves) {
  if (moves === 0 || !position.hasDests()) return position.isCheckmate();
  return [...successors(position)].every((reply) =>
    [...successors(reply)].some((next) => isLost(next, moves - 1)),
  );
}

/** The squares of the other side's men of a role that the man on `from` attacks. */
function attacked({ board }, from, role, occupied = board.occupied) {
  const piece = board.get(from);
  return [...attacks(piece, from, occupied).intersect(board.pieces(opposite(piece.color), role))];
}

/** Whether the man on `front` is all that hides a man of a role from the one on `from`. */
const hides = (position, from, front, role) =>
  attacked(position, from, role, position.board.occupied.without(front)).some((back) =>
    between(from, back).has(front),
  );

/** Each motif's sentence, and whether it holds in the position after the moves that are named. */
const MOTIFS = {
  "hanging-piece": [
    `${ROLE} on ${SQUARE}`,
    ({ start, to, prover, text }, role, name) =>
      makeSquare(to) === name &&
      start.board.getRole(to) === role &&
      (!/undefended|for nothing/.test(text) ||
        start.kingAttackers(to, opposite(prover), start.board.occupied).isEmpty()),
  ],
  exchange: [
    `trade on ${SQUARE}`,
    ({ line }, name) => line.every((uci) => uci.slice(2, 4) === name),
  ],
  fork: [
    `${ROLE} forks the ${ROLE} and the ${ROLE}`,
    ({ shown, to }, role, ...prongs) =>
      shown.board.getRole(to) === role &&
      prongs.every((prong) => attacked(shown, to, prong).length > 0) &&
      new Set(prongs.flatMap((prong) => attacked(shown, to, prong))).size > 1,
  ],
  pin: [
    `${ROLE} on ${SQUARE} is pinned to the ${ROLE}`,
    ({ shown, prover }, role, name, back) =>
      shown.board.getRole(parseSquare(name)) === role &&
      [...shown.board[prover]].some((from) => hides(shown, from, parseSquare(name), back)),
  ],
  skewer: [
    `${ROLE} skewers the ${ROLE} and the ${ROLE}`,
    ({ shown, to }, role, front, back) =>
      shown.board.getRole(to) === role &&
      attacked(shown, to, front).some((square) => hides(shown, to, square, back)),
  ],
  "discovered-attack": [
    `uncovers the ${ROLE}'s attack on the ${ROLE}`,
    ({ shown, from, to, prover }, role, target) =>
      [...shown.board.pieces(prover, role).without(to)].some((slider) =>
        attacked(shown, slider, target).some((square) => between(slider, square).has(from)),
      ),
  ],
  promotion: [
    `promotes on ${SQUARE}`,
    ({ line }, name) => line.some((uci, ply) => ply % 2 === 0 && uci.slice(2, -1) === name),
  ],
  "back-rank": [
    "back-rank mate",
    ({ shown }) => {
      const rank = shown.turn === "white" ? 0 : 7;
      const { king, checkers } = shown.ctx();
      return king >> 3 === rank && [...checkers].some((square) => square >> 3 === rank);
    },
  ],
};

/** Throws if anything that the reason says is untrue. */
export function checkReason(before, { move, reason: { kind, motif, text, line } }) {
  const start = kind.startsWith("missed") ? before : after(before, move);
  const positions = replay(start, line);
  const [end, prover] = [positions.at(-1), start.turn];
  const sans = line.map((uci, ply) => makeSan(positions[ply], parseUci(uci)));
  const played = makeSan(before, parseUci(move));
  assert.ok(text.startsWith(`${played} `), "it names another move");
  const named = sans.findLastIndex((_, ply) =>
    [".", ",", " wins"].some((stop) =>
      text.includes(` ${sans.slice(0, ply + 1).join(" ")}${stop}`),
    ),
  );
  assert.ok(named >= 0 || line.length === 0, "it names moves that are not its line");

  if (kind === "allows-stalemate") {
    assert.ok(end.isStalemate(), "no stalemate");
  } else if (kind.endsWith("mate")) {
    assert.ok(end.isCheckmate() && end.turn !== prover, "no mate");
    assert.ok(text.includes(`mate in ${(line.length + 1) / 2}:`), "a mate of another length");
    const tried = line.length <= LONGEST_MATE_TRIED;
    assert.ok(!tried || isLost(positions[1], (line.length - 1) / 2), "the mate is not forced");
  } else {
    const gain = leadOf(end, prover) - leadOf(before, prover);
    assert.ok(gain > 0, "no material is won");
    const settled = settledLead(end) * (end.turn === prover ? 1 : -1);
    assert.ok(settled > leadOf(before, prover), "the material is taken back");
    // A hung piece is named without any pawn that the move itself took.
    const counted = motif === "hanging-piece" ? leadOf(end, prover) - leadOf(start, prover) : gain;
    assert.deepEqual(gainClaimed(text, prover), [prover, counted], "other material is won");
    const [, within = Infinity] = /Within (\d+)/.exec(text) ?? [];
    assert.ok(line.length <= 2 * within, "it takes longer");
  }

  if (motif) {
    const [pattern, holds] = MOTIFS[motif];
    const scene = {
      start,
      line,
      prover,
      text,
      shown: positions[named + 1],
      ...parseUci(line[named]),
    };
    assert.ok(holds(scene, ...new RegExp(pattern).exec(text).slice(1)), `no ${motif}`);
  }
}
