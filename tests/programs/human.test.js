// `make human-model` in small, on games made by a rule, and UCI's ratings.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { load } from "../../dist/lib/malpan.js";

const malpan = await load();
const folder = mkdtempSync(join(tmpdir(), "malpan 말판 "));
after(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);
const flagsOf = (flags) => Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
const run = (tool, flags) =>
  spawnSync(`build/native/${tool}`, flagsOf(flags), { encoding: "utf8" });

/** The lower rating moves its knights whenever it can, and the higher its pawns. */
function gameOf(seed) {
  const ratings = seed % 2 ? [900, 2100] : [2100, 900];
  const game = malpan.createGame();
  game.start({ rules: "standard" });
  for (let ply = 0; ply < 16 && game.legalMoves().length > 0; ply++) {
    const [pieces, legal] = [game.pieces(), game.legalMoves()];
    const kind = ratings[ply % 2] === 900 ? "knight" : "pawn";
    const liked = legal.filter((move) => pieces[move.slice(0, 2)].kind === kind);
    const choices = liked.length > 0 ? liked : legal;
    game.move(choices[Math.floor(Math.abs(Math.sin(seed * 16 + ply)) * 1e6) % choices.length]);
  }
  return `[WhiteElo "${ratings[0]}"]\n[BlackElo "${ratings[1]}"]\n${game.command("pgn")}\n`;
}

const TRAINING = { games: at("games.pgn"), cache: at("cache"), epochs: 12, shard: 60, rate: 9000 };

before(() => {
  writeFileSync(at("games.pgn"), Array.from({ length: 240 }, (_, seed) => gameOf(seed)).join("\n"));
  const { status, stderr } = run("train_human_model", { ...TRAINING, model: at("model") });
  assert.equal(status, 0, stderr);
});

test("a trained model tells the ratings apart, in the module's whole numbers too", async () => {
  const trained = await load({ humanModel: readFileSync(at("model")) });
  const knights = (rating) =>
    trained
      .predict({ moves: ["e4", "e5"], rating })
      .filter(({ move }) => /^[bg]1/.test(move))
      .reduce((sum, { probability }) => sum + probability, 0);
  assert.ok(knights(900) > 0.8, `${knights(900)}`);
  assert.ok(knights(2100) < 0.2, `${knights(2100)}`);
});

test("a run that is stopped resumes, and ends with the same model", async () => {
  const flags = { ...TRAINING, model: at("resumed") };
  const child = spawn("build/native/train_human_model", flagsOf(flags));
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "close");
  assert.equal(existsSync(at("resumed")), false);
  assert.doesNotMatch(run("train_human_model", flags).stdout, /^Epoch 1 /);
  assert.ok(readFileSync(at("resumed")).equals(readFileSync(at("model"))));
});

test("the figures are of held-out games, on which another model does worse", () => {
  const engine = { engine: "build/native/malpan uci", sample: 5, depth: 2 };
  const [own, builtIn] = [{ model: at("model"), ...engine }, {}].map(
    (flags) => run("measure_human_model", { games: at("games.pgn"), ...flags }).stdout,
  );
  const named = (text) => Number(/\| All \| \d+ \| ([\d.]+)/.exec(text)[1]);
  assert.ok(Number.parseInt(own, 10) < 15, own);
  assert.ok(named(own) > named(builtIn), own + builtIn);
  assert.match(own, /People: Win% lost.*\n\| Under 1200 \| 5 \|/);
});

test("a file with no rated game is refused", () => {
  writeFileSync(at("casual.pgn"), '[WhiteElo "?"]\n\n1. e4 e5 *');
  const { status, stderr } = run("train_human_model", { ...TRAINING, games: at("casual.pgn") });
  assert.deepEqual([status, /no games of chess with WhiteElo/.test(stderr)], [2, true]);
});

test("UCI_Elo plays the moves that the wasm does, with any threads and table", () => {
  const script = [
    "UCI_LimitStrength value true",
    "Threads value 2",
    "Hash value 3",
    "Seed value 9",
  ].map((option) => `setoption name ${option}`);
  const [moves, wanted] = [[], []];
  for (let ply = 0; ply < 40; ply++) {
    const rating = 400 + 50 * ply;
    const { bestMove, nodes } = malpan.search({ moves, rating, seed: 9 });
    if (!bestMove) break;
    script.push(
      `setoption name UCI_Elo value ${rating}`,
      `position startpos moves ${moves.join(" ")}`,
      "go",
    );
    moves.push(bestMove);
    wanted.push(`${nodes} ${bestMove}`);
  }
  const { stdout } = spawnSync("build/native/malpan", ["uci"], {
    input: `${script.join("\n")}\n`,
    encoding: "utf8",
  });
  const played = [...stdout.matchAll(/ nodes (\d+) .*\nbestmove (\w+)/g)];
  assert.deepEqual(
    played.map(([, nodes, move]) => `${nodes} ${move}`),
    wanted,
  );
});
