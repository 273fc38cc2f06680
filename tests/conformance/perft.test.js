import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { sample } from "../sample.js";
import { DATA, ENGINES } from "./engines.js";

const MOST_NODES = 5_000_000;

/** "FEN ;D1 20 ;D2 400" gives its deepest count under the limit, or else its shallowest. */
function readLine(line) {
  const [fen, ...fields] = line.split(";");
  const counts = fields.map((field) => field.match(/\d+/g).map(Number));
  const [depth, nodes] = counts.findLast(([, count]) => count < MOST_NODES) ?? counts[0];
  return { fen, depth, nodes };
}

const files = readdirSync(`${DATA}/perft`).filter((name) => name.endsWith(".epd"));
assert.ok(files.length > 0, "no perft files");

for (const file of files) {
  const rules = ["chess960", "king-capture"].find((name) => file.startsWith(name)) ?? "standard";
  const lines = sample(readFileSync(`${DATA}/perft/${file}`, "utf8").trim().split("\n"), 40).map(
    readLine,
  );
  for (const [name, engine] of ENGINES) {
    test(`${name}: ${file}, ${lines.length} positions`, async () => {
      for (const { fen, depth, nodes } of lines) {
        assert.equal(await engine.perft(fen, depth, rules), nodes, `${fen} at depth ${depth}`);
      }
    });
  }
}
