// Inputs of kinds that users of other programs have reported.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DATA, ENGINES, malpan } from "./engines.js";

const cases = JSON.parse(readFileSync(`${DATA}/reported/cases.json`, "utf8"));

for (const [name, engine] of ENGINES) {
  for (const { name: id, file, fen, kind, expected } of cases) {
    if (file) {
      test(`${name}: ${id}`, () => {
        const games = engine.readPgn(readFileSync(`${DATA}/reported/${file}`));
        assert.deepEqual(
          games.map(({ error }) => error),
          new Array(expected.games ?? 1).fill(undefined),
        );
        const [{ fen: last, plies, result, tags, warnings = [] }] = games;
        assert.ok(last.startsWith(`${expected.position} `), last);
        const read = { plies, result, white: tags.White };
        for (const key in read) if (key in expected) assert.equal(read[key], expected[key], key);
        if (expected.warning) assert.match(warnings[0].message, RegExp(expected.warning, "i"));
      });
    } else if (kind === "epd") {
      test(`${name}: ${id}`, async () => {
        assert.equal((await engine.setUp(fen, "standard")).normalised, expected.fen);
      });
    }
  }
}

for (const { name, fen, moves, index } of cases.filter(({ kind }) => kind === "fortress")) {
  test(`wasm: ${name}`, () => {
    const { score } = malpan.review({ fen, moves }).moves[index];
    assert.ok(Math.abs(score.cp) <= 10, JSON.stringify(score));
  });
}

for (const { name, moves, index, expected } of cases.filter(
  (each) => "judgement" in each.expected,
)) {
  test(`wasm: ${name}`, () => {
    const { judgement, reason } = malpan.review({ moves }).moves[index];
    assert.equal(judgement, expected.judgement);
    if (expected.reason)
      assert.ok(reason.text.includes(expected.reason.replace("names the ", "")), reason.text);
  });
}

for (const { name, fen, flags, expected } of cases.filter(({ kind }) => kind === "timeout")) {
  test(`wasm: ${name}`, () => {
    const game = malpan.createGame();
    // A position that is dead already is drawn before a flag can fall.
    const outcome = game.start({ rules: "standard", fen }).outcome ?? game.timeout(flags).outcome;
    assert.equal(outcome.winner, expected.winner);
  });
}
