// Checks what a reason of the kind allows-defence says that the opponent's reply does.

import assert from "node:assert/strict";
import { opposite, parseUci, squareFile, squareRank } from "chessops";
import { makeSan } from "chessops/san";
import { afterPass, attacked, attackersOf, isEnPrise, ROLE, replay, successors } from "./board.js";

const canMate = (position) => [...successors(position)].some((next) => next.isCheckmate());
const steps = (a, b) =>
  Math.max(Math.abs(squareFile(a) - squareFile(b)), Math.abs(squareRank(a) - squareRank(b)));
const rankFor = (side, square) => (side === "white" ? squareRank(square) : 7 - squareRank(square));

function isPassed({ board }, pawn) {
  const side = board.getColor(pawn);
  return [...board.pieces(opposite(side), "pawn")].every(
    (other) =>
      Math.abs(squareFile(other) - squareFile(pawn)) > 1 ||
      rankFor(side, other) <= rankFor(side, pawn),
  );
}

function isKeySquare({ board }, square) {
  const [pawn] = board.pawn;
  const side = board.getColor(pawn);
  const [rank, ahead] = [rankFor(side, pawn), rankFor(side, square) - rankFor(side, pawn)];
  const aside = Math.abs(squareFile(square) - squareFile(pawn));
  if (squareFile(pawn) % 7 === 0) return aside === 1 && rankFor(side, square) >= 6;
  return aside <= 1 && (ahead === 2 || (rank >= 4 && ahead === 1) || (rank === 6 && ahead === 0));
}

function isInSquare({ board }, square) {
  const [pawn] = board.pawn;
  const side = board.getColor(pawn);
  const goal = squareFile(pawn) + (side === "white" ? 56 : 0);
  return steps(square, goal) <= Math.min(7 - rankFor(side, pawn), 5);
}

/** Each clause, with its test. `role` is the piece that it names. */
function claimsOf({ before, move, line, positions: [start, end] }) {
  const { from, to, promotion } = parseUci(line[0]);
  const [us, moved] = [start.turn, start.board.getRole(from)];
  const taken = start.board.getRole(to) ?? (moved === "pawn" && to === start.epSquare && "pawn");
  const [king, theirKing] = [us, opposite(us)].map((side) => end.board.kingOf(side));
  const tried = parseUci(move).to;
  const tookThere = before.board.has(tried) || tried === before.epSquare;
  const ahead = us === "white" ? 8 : -8;
  return {
    [`takes back with the ${ROLE}`]: (role) => role === moved && to === tried && tookThere,
    [`takes the ${ROLE}`]: (role) => role === taken,
    [`makes a new ${ROLE}`]: (role) => role === promotion,
    castles: () => moved === "king" && steps(from, king) > 1,
    "steps out of the check": () => start.isCheck() && moved === "king",
    [`blocks the check with the ${ROLE}`]: (role) => start.isCheck() && role === moved && !taken,
    [`gives check with the ${ROLE}`]: (role) =>
      attackersOf(end, theirKing, us).some((square) => end.board.getRole(square) === role),
    "stops the mate": () => canMate(afterPass(start)) && !canMate(end),
    [`gets the ${ROLE} out of danger`]: (role) =>
      role === moved && isEnPrise(start, from) && !isEnPrise(end, to),
    [`protects the ${ROLE}`]: (role) =>
      [...end.board.pieces(us, role).without(to)].some(
        (square) => isEnPrise(start, square) && !isEnPrise(end, square),
      ),
    [`attacks the ${ROLE}`]: (role) => attacked(end, to, role).length > 0,
    "takes the opposition": () =>
      steps(king, theirKing) === 2 && [2, 16].includes(Math.abs(king - theirKing)),
    "gets inside the square": () => isInSquare(end, to) && !isInSquare(end, from),
    "reaches a key square": () => moved === "king" && isKeySquare(end, to),
    "pushes the passed pawn": () => moved === "pawn" && isPassed(end, to),
    "stands in the way of the passed pawn": () =>
      end.board.pieces(opposite(us), "pawn").has(to + ahead) && isPassed(end, to + ahead),
    "gives the king a way out": () =>
      steps(king, from) === 1 &&
      attackersOf(end, from, opposite(us), end.board.occupied.without(king)).length === 0,
    "time for": () => true,
  };
}

export function checkDefence(scene) {
  const { text, positions } = scene;
  const [, side = positions[0].turn] = /gives (White|Black)/.exec(text) ?? [];
  assert.equal(side.toLowerCase(), positions[0].turn, "it names the other side");
  const told = Object.entries(claimsOf(scene)).flatMap(([words, holds]) => {
    const found = new RegExp(words).exec(text);
    return found ? [holds(found[1])] : [];
  });
  assert.deepEqual(told, [true], "the reply does something else");
}

/** Throws if the reason has the move to find, in its lines or its arrows. Its words name no others. */
export function checkSilentOn(position, { move, reason }, solution) {
  const sanOf = (at, uci) => makeSan(at, parseUci(uci)).replace(/[+#x]/g, "");
  const positions = replay(position, [move, ...reason.line]).slice(1);
  const own = reason.line.flatMap((uci, ply) => (ply % 2 ? [uci, sanOf(positions[ply], uci)] : []));
  assert.ok(
    !own.includes(solution) && !own.includes(sanOf(position, solution)),
    "it is in the line",
  );
  assert.ok(!reason.kind.startsWith("missed"), "it tells what was missed");
  assert.deepEqual(reason.bestLine, []);
  const arrows = reason.shapes.map(({ from, to }) => from + to);
  assert.ok(!arrows.includes(solution.slice(0, 4)), "an arrow shows it");
}
