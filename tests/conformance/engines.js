// The native program and the wasm module behind one interface, and the folder of data to try.

import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { load } from "../../dist/lib/malpan.js";

export const DATA = process.env.MALPAN_DATA ?? "";
assert.ok(existsSync(DATA), `No test data in "${DATA}". Run: make conformance DATA=folder`);

async function runNative(args, input) {
  const running = promisify(execFile)("build/native/malpan", args);
  running.child.stdin.end(input);
  return (await running).stdout.trimEnd().split("\n");
}

const ENDINGS = {
  "by checkmate": "checkmate",
  "by stalemate": "stalemate",
  "king is captured": "king-captured",
  "by insufficient material": "insufficient-material",
  "by dead position": "dead-position",
  "by fivefold repetition": "fivefold-repetition",
  "by the seventy-five-move rule": "seventy-five-moves",
  "by threefold repetition": "claim:threefold-repetition",
  "by the fifty-move rule": "claim:fifty-moves",
  "by agreement": "ongoing",
};

const native = {
  readPgn(bytes) {
    const options = { input: bytes, encoding: "utf8", maxBuffer: 2 ** 28 };
    const { stdout, status } = spawnSync("build/native/malpan", ["pgn", "-"], options);
    const games = stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    assert.equal(status, games.some(({ error }) => error) ? 1 : 0);
    return games;
  },

  async perft(fen, depth, rules) {
    const lines = await runNative(["perft", String(depth), fen, "--rules", rules]);
    return Number(lines.at(-1).split(" ").at(-1));
  },

  async setUp(fen, rules) {
    const lines = await runNative([], `start ${rules} fen ${fen}\nfen\n`);
    const error = lines.find((line) => line.startsWith("[ERROR] "));
    return error
      ? { error }
      : { normalised: lines.at(-1), legalMoves: await this.perft(fen, 1, rules) };
  },

  /** `draw` shows what could be claimed, and is refused if the game is already over. */
  async outcome(fen, moves, rules) {
    const lines = await runNative(
      [],
      [`start ${rules} fen ${fen}`, ...moves, "fen", "draw", "status"].join("\n"),
    );
    const upToFen = lines.slice(
      0,
      lines.findLastIndex((line) => line.includes("/")),
    );
    assert.deepEqual(
      upToFen.filter((line) => line.startsWith("[ERROR] ")),
      [],
    );
    return Object.entries(ENDINGS).find(([words]) => lines.at(-1).includes(words))?.[1];
  },
};

export const malpan = await load();

const wasm = {
  perft: malpan.perft,
  readPgn: malpan.readPgn,

  setUp(fen, rules) {
    try {
      const normalised = malpan.createGame().start({ rules, fen }).fen;
      return { normalised, legalMoves: malpan.perft(fen, 1, rules) };
    } catch (error) {
      return { error: error.message };
    }
  },

  outcome(fen, moves, rules) {
    const game = malpan.createGame();
    game.start({ rules, fen });
    for (const move of moves) game.move(move);
    const { outcome, claims } = game.status();
    return outcome?.reason ?? (claims.length > 0 ? `claim:${claims[0]}` : "ongoing");
  },
};

export const ENGINES = Object.entries({ native, wasm });
