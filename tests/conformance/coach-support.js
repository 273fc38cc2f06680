import assert from "node:assert/strict";
import { makeFen } from "chessops/fen";
import { replay } from "../referee/board.js";
import { checkReason } from "../referee/reason.js";
import { IS_FULL } from "../sample.js";

export const RATES = { skip: !IS_FULL && "A sample is too small for a rate." };

export const isGrave = ({ judgement }) => judgement === "mistake" || judgement === "blunder";

/** In percent. It is printed too. */
export function shareOf(context, what, cases, holds) {
  const count = cases.filter(holds).length;
  const share = (100 * count) / cases.length;
  context.diagnostic(`${what}: ${count} of ${cases.length}, ${share.toFixed(1)}%`);
  return share;
}

/** Each game has its `fen`, and its moves as `reviewed`. */
export function refereeAll(context, games) {
  const untrue = [];
  const counts = {};
  for (const { fen, reviewed } of games) {
    const positions = replay(
      fen,
      reviewed.map(({ move }) => move),
    );
    for (const [ply, move] of reviewed.entries()) {
      if (!move.reason) continue;
      counts[move.reason.kind] = (counts[move.reason.kind] ?? 0) + 1;
      try {
        checkReason(positions.slice(0, ply + 1), move);
      } catch ({ message }) {
        untrue.push(
          `${message.split("\n")[0]}: ${makeFen(positions[ply].toSetup())} ${move.saved} ${move.reason.text}`,
        );
      }
    }
  }
  context.diagnostic(`reasons: ${JSON.stringify(counts)}`);
  assert.deepEqual(untrue, []);
  assert.ok(counts["loses-material"] > 0);
}
