// pgn-extract, an independent reader, referees what we write.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { randomTree } from "../lib/random-trees.js";
import { malpan, seeded } from "../lib/support.js";

test("pgn-extract takes our games with no complaint, and finds the same moves", () => {
  const below = seeded(11);
  const starts = [{}, { fen: "r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 3 30" }];
  const trees = Array.from({ length: 100 }, (_, round) => randomTree(below, starts[round % 2]));
  const input = trees.map((tree) => `${tree.pgn()}\n\n`).join("");
  const flags = ["-s", "--quiet", "-C", "-N", "-V"];
  const { stdout, stderr, error } = spawnSync("pgn-extract", flags, { input, encoding: "utf8" });
  assert.deepEqual([error, stderr], [undefined, ""]);
  const endsOf = (pgn) => malpan.readPgn(pgn).map(({ plies, fen }) => [plies, fen]);
  assert.deepEqual(endsOf(stdout), endsOf(input));
});
