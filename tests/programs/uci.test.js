// The native program as a GUI meets it: over pipes, with input arriving while it searches.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";

const PROGRAM = "build/native/malpan";
const malpan = await load();

function startEngine(t, args) {
  const child = spawn(PROGRAM, args);
  t.after(() => child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** Sends the text, and returns the lines up to the first that begins with `last`. */
  const ask = async (text, last) => {
    child.stdin.write(text);
    const heard = [];
    while (!heard.at(-1)?.startsWith(last)) {
      const { value, done } = await lines.next();
      assert.ok(!done, `The engine ended before "${last}".`);
      heard.push(value);
    }
    return heard;
  };
  return { child, ask };
}

test("the bench count is the same natively and in wasm", () => {
  const printed = execFileSync(PROGRAM, ["bench"], { encoding: "utf8" });
  assert.match(printed, new RegExp(`^Nodes: ${malpan.bench().nodes}\nNodes a second: \\d+\n$`));
});

test("each level plays the same move natively and in wasm", async (t) => {
  const { ask } = startEngine(t, ["uci"]);
  const moves = ["e2e4", "c7c5", "g1f3", "d7d6"];
  await ask(
    `setoption name Seed value 9\nposition startpos moves ${moves.join(" ")}\nisready\n`,
    "readyok",
  );
  for (let level = 1; level <= 12; level++) {
    const heard = await ask(`setoption name Level value ${level}\ngo\n`, "bestmove");
    const { bestMove, nodes } = malpan.search({ moves, level, seed: 9 });
    assert.equal(heard.at(-1), `bestmove ${bestMove}`);
    assert.match(heard.at(-2), new RegExp(` nodes ${nodes} `));
  }
});

test("an endless search answers isready, outlasts half a line, and ends at stop", async (t) => {
  const { ask } = startEngine(t, []);
  await ask("uci\r\n", "uciok");
  await ask("position startpos\r\ngo infinite\r\n", "info depth 9");
  const heard = [...(await ask("isready\r\nst", "readyok")), ...(await ask("", "info depth"))];
  assert.ok(!heard.some((line) => line.startsWith("bestmove")));
  assert.match((await ask("op\r\n", "bestmove")).at(-1), /^bestmove [a-h][12][a-h][34]$/);
});

test("an endless search that has run out of depth still waits for stop", async (t) => {
  const { ask } = startEngine(t, ["uci"]);
  await ask("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo infinite\n", "info depth 100");
  assert.deepEqual(await ask("isready\n", "readyok"), ["readyok"]);
  assert.deepEqual(await ask("stop\n", "bestmove"), ["bestmove a1a8"]);
});

test("it ponders past its clock, and answers only after the hit", async (t) => {
  const { ask } = startEngine(t, ["uci"]);
  const start = "setoption name Ponder value true\nposition startpos moves e2e4 e7e5\n";
  const heard = await ask(`${start}go ponder wtime 25 btime 25\n`, "info depth 13");
  heard.push(...(await ask("isready\n", "readyok")));
  assert.ok(!heard.some((line) => line.startsWith("bestmove")));
  assert.match((await ask("ponderhit\n", "bestmove")).at(-1), /^bestmove \w{4}( ponder \w{4})?$/);
});

test("Threads searches on so many, and on none between searches", {
  skip: process.platform !== "linux",
}, async (t) => {
  const { child, ask } = startEngine(t, ["uci"]);
  const threads = () => readdirSync(`/proc/${child.pid}/task`).length;
  await ask("setoption name Threads value 3\ngo infinite\n", "info depth 8");
  assert.equal(threads(), 3);
  await ask("stop\n", "bestmove");
  await ask("isready\n", "readyok");
  assert.equal(threads(), 1);
});

test("quit, or a GUI that goes away, ends a search and the program", async (t) => {
  for (const leave of [(input) => input.write("quit\n"), (input) => input.end()]) {
    const { child, ask } = startEngine(t, ["uci"]);
    await ask("go infinite\n", "info depth 8");
    leave(child.stdin);
    assert.deepEqual(await once(child, "exit"), [0, null]);
  }
});

test("EvalFile takes a path as it is written, in quotation marks or not", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/malpan-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const path = `${folder}/Jo's  value, 2.nnue`;
  copyFileSync("engine/nnue/malpan.nnue", path);
  const { ask } = startEngine(t, ["uci"]);
  for (const written of [path, `"${path}" `]) {
    const line = `setoption name EvalFile value ${written}\r\nisready\n`;
    assert.deepEqual(await ask(line, "readyok"), ["readyok"]);
  }
});
