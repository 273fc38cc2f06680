import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DATA, ENGINES } from "./engines.js";

/** The data names a cause in its own words; these are ours. */
const CAUSES = {
  "pawn on back rank": /pawn on \w\d is on (the last|its own first) rank/,
  "opponent in check": /is in check from .* but it is/,
  "bad side to move": /side to move must be w or b/,
};

/** Where we have a code for that very kind of illegal move. */
const FINER_CODES = { "san-promotion-no-piece": "promotion-required" };
const CODES = { "illegal move": "illegal-move", "ambiguous move": "ambiguous-move" };

const cases = JSON.parse(readFileSync(`${DATA}/cases.json`, "utf8"));

for (const [name, engine] of ENGINES) {
  for (const { id, kind, input, expect, rules = "standard" } of cases) {
    if (kind === "outcome") {
      test(`${name}: ${id}`, async () => {
        assert.equal(await engine.outcome(input.fen, input.moves, rules), expect);
      });
    }
    if (kind === "pgn") {
      test(`${name}: ${id}`, async () => {
        const games = await engine.readPgn(Buffer.from(input));
        const read = games.map(({ plies, fen, error }) => error?.code ?? { plies, final_fen: fen });
        assert.deepEqual(read, expect.error ? [FINER_CODES[id] ?? CODES[expect.error]] : expect);
      });
    }
    if (kind === "fen") {
      test(`${name}: ${id}`, async () => {
        const result = await engine.setUp(input, rules);
        if (expect.error)
          assert.match(result.error ?? "accepted", CAUSES[expect.error] ?? RegExp(expect.error));
        else
          assert.deepEqual(result, {
            normalised: expect.normalised,
            legalMoves: expect.legal_moves,
          });
      });
    }
  }
}
