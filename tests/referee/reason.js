// Replays a reason's line, and checks each claim of its kind, its motifs, its facts and its English text.

import assert from "node:assert/strict";
import { opposite, parseSquare, parseUci } from "chessops";
import { makeFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { after, leadOf, POINTS, ROLE, replay, SQUARE, successors } from "./board.js";
import { checkDefence } from "./defence.js";
import { holdsIn } from "./facts.js";
import { showsMotif } from "./motifs.js";

const LONGEST_MATE_TRIED = 5;
const SAN = "(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?";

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
      / for (.*)/.exec(text)?.[1],
    ];
  return [
    side.toLowerCase(),
    Number(/(\d+) points/.exec(won)?.[1] ?? pointsIn(won) - pointsIn(price)),
  ];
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

function checkMovesNamed({ before, move, positions, line, text }) {
  const sans = line.map((uci, ply) => makeSan(positions[ply], parseUci(uci)));
  const played = makeSan(before, parseUci(move));
  const bare = text.replace(new RegExp(`(on|to|at|guarding|guarded) ${SQUARE}`, "g"), "");
  const runs = bare.match(new RegExp(`\\b${SAN}(?: ${SAN})*`, "g")) ?? [];
  assert.ok(
    runs.some((run) => run.split(" ")[0] === played),
    "it names another move",
  );
  for (const run of runs) {
    const lines = [sans, [played, ...sans]].map((each) => `${each.join(" ")} `);
    assert.ok(
      lines.some((each) => each.startsWith(`${run} `)),
      "it names moves that are not its line",
    );
  }
}

function checkMate({ positions, line, text }) {
  const end = positions.at(-1);
  assert.ok(end.isCheckmate() && end.turn !== positions[0].turn, "no mate");
  const [, moves = 1] = /mate in (\d+)/.exec(text) ?? [];
  assert.equal(Number(moves), (line.length + 1) / 2, "a mate of another length");
  const tried = line.length <= LONGEST_MATE_TRIED;
  assert.ok(!tried || isLost(positions[1], (line.length - 1) / 2), "the mate is not forced");
}

function checkMaterial({ before, positions, line, text }) {
  const [end, prover] = [positions.at(-1), positions[0].turn];
  const gain = leadOf(end, prover) - leadOf(before, prover);
  assert.ok(gain > 0, "no material is won");
  const settled = settledLead(end) * (end.turn === prover ? 1 : -1);
  assert.ok(settled > leadOf(before, prover), "the material is taken back");
  const { to } = parseUci(line.at(-1));
  const canTakeBack =
    positions.at(-2).board.has(to) &&
    [...end.allDests().values()].some((targets) => targets.has(to));
  assert.ok(!canTakeBack, "it stops on a capture that can be taken back");
  assert.deepEqual(gainClaimed(text, prover), [prover, gain], "other material is won");
  const [, within = Infinity] = /Within (\d+)/.exec(text) ?? [];
  assert.ok(line.length <= 2 * within, "it takes longer");
}

function checkDraw({ kind, history, positions, text }) {
  const keyOf = (position) => makeFen(position.toSetup(), { epd: true });
  const all = [...history.slice(0, kind.startsWith("missed") ? -1 : undefined), ...positions];
  const end = all.at(-1);
  const stood = all.flatMap((each, place) => (keyOf(each) === keyOf(end) ? [place] : []));
  const cycle = all.slice(stood.at(-2));
  const isAlwaysChecked = (side) => cycle.every((each) => each.turn !== side || each.isCheck());
  const claims = [
    [/stalemate/, end.isStalemate()],
    [/threefold repetition/, stood.length >= 3],
    [/perpetual check/, stood.length >= 3 && ["white", "black"].some(isAlwaysChecked)],
    [/fifty-move/, end.halfmoves >= 100],
    [/nobody can win/, end.isInsufficientMaterial()],
  ].filter(([words]) => words.test(text));
  assert.ok(claims.length > 0 && claims.every(([, holds]) => holds), "no such draw");
  assert.equal(
    kind === "allows-stalemate",
    kind.startsWith("allows") && end.isStalemate(),
    "another kind of draw",
  );
}

function checkFacts({ before, positions, bestLine, facts, text }) {
  assert.ok(facts.length > 0, "no fact");
  for (const { fact, side, squares } of facts) {
    const holds = (position) => holdsIn(position, fact, side, squares.map(parseSquare));
    assert.notEqual(holds(positions.at(-1)), false, `no ${fact}`);
    assert.notEqual(holds(replay(before, bestLine).at(-1)), true, `${fact} in the best line too`);
  }
  const [{ side, squares }] = facts;
  const [, named = squares[0]] = new RegExp(`(?:on|at) ${SQUARE}`).exec(text) ?? [];
  assert.ok(squares.includes(named), "it names another square");
  assert.equal(
    (/White|Black/.exec(text)?.[0] ?? side).toLowerCase(),
    side,
    "it names the other side",
  );
}

/**
 * Throws if anything that the reason says is untrue. `history` is the game's positions, up to the
 * one that the move was made in.
 */
export function checkReason(history, { move, reason }) {
  const { kind, motif, motifs, line } = reason;
  const before = history.at(-1);
  const isMissed = kind.startsWith("missed");
  const positions = replay(isMissed ? before : after(before, move), line);
  const previous = isMissed ? (history.at(-2) ?? before) : before;
  const scene = { ...reason, history, previous, before, move, positions };
  checkMovesNamed(scene);

  if (kind === "positional") checkFacts(scene);
  else if (kind === "allows-defence") checkDefence(scene);
  else if (/draw|stalemate/.test(kind)) checkDraw(scene);
  else if (kind.endsWith("mate")) checkMate(scene);
  else checkMaterial(scene);

  assert.equal(motif, motifs[0] ?? null);
  for (const each of motifs) {
    // Of a mate, it is not told that a piece falls on the way.
    const isTold =
      each === "ignored-threat" ||
      (each === motif && !(kind.endsWith("mate") && each === "hanging-piece"));
    assert.ok(showsMotif(each, scene, isTold), `no ${each}`);
  }
}
