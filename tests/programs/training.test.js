// The steps of `make network`, in small, with Malpan itself as the labeller.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { load } from "../../dist/lib/malpan.js";

const folder = mkdtempSync(join(tmpdir(), "malpan 말판 "));
after(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);
const sameFiles = (a, b) => readFileSync(at(a)).equals(readFileSync(at(b)));

const argumentsOf = (flags) =>
  Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
const run = (tool, flags) =>
  spawnSync(`build/native/${tool}`, argumentsOf(flags), { encoding: "utf8" });

function succeed(tool, flags) {
  const { status, stdout, stderr } = run(tool, flags);
  assert.equal(status, 0, stderr);
  return stdout;
}

const lossesIn = (text) => [...text.matchAll(/loss:? (\S+)/g)].map(([, loss]) => Number(loss));

const LABELLING = { engine: "build/native/malpan uci", data: at("data"), shards: 3, size: 30_000 };
const DATA = { data: at("data"), positions: 90_000 };
const TRAINING = { ...DATA, model: at("model"), neurons: 64, narrow: 64, epochs: 30 };

let trainingLog;
before(() => {
  succeed("label_positions", LABELLING);
  trainingLog = succeed("train_network", TRAINING);
});

test("labelling resumes with the shard that is missing, and gives the same one", () => {
  cpSync(at("data"), at("copy"), { recursive: true });
  rmSync(at("copy/1.shard"));
  const log = succeed("label_positions", { ...LABELLING, data: at("copy"), concurrency: 1 });
  assert.equal(log, "Shard 2 of 3\n");
  assert.ok(sameFiles("data/1.shard", "copy/1.shard"));
  assert.ok(!sameFiles("data/0.shard", "data/1.shard"));
});

test("another seed gives other positions", () => {
  for (const seed of [1, 2]) {
    succeed("label_positions", { ...LABELLING, data: at(`seed${seed}`), size: 50, seed });
  }
  assert.ok(!sameFiles("seed1/0.shard", "seed2/0.shard"));
});

test("games begin in those of a PGN file, which is part of the recipe", () => {
  writeFileSync(at("games.pgn"), "1. a4 a5 2. h4 h5 3. Ra3 Ra6 4. Rah3 Rah6 5. b3 b6 *");
  const small = { ...LABELLING, size: 50 };
  succeed("label_positions", { ...small, data: at("played"), games: at("games.pgn") });
  succeed("label_positions", { ...small, data: at("invented") });
  assert.ok(!sameFiles("played/0.shard", "invented/0.shard"));
  assert.match(run("label_positions", { ...small, data: at("played") }).stderr, /and 1 games/);
});

test("training that is killed resumes, and ends with the same model", async () => {
  const flags = { ...TRAINING, model: at("resumed") };
  const child = spawn("build/native/train_network", argumentsOf(flags));
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "close");
  assert.doesNotMatch(succeed("train_network", flags), /^Epoch 1 of/);
  assert.ok(sameFiles("model", "resumed"));
});

test("training that begins with another model's weights goes on from its loss", () => {
  const brief = { ...TRAINING, epochs: 1, rate: 1000, decays: 0 };
  const [fresh] = lossesIn(succeed("train_network", { ...brief, model: at("brief") }));
  const [further] = lossesIn(
    succeed("train_network", { ...brief, model: at("further"), from: at("model") }),
  );
  assert.ok(further < fresh / 2 && further < lossesIn(trainingLog).at(-1) * 1.05, `${further}`);
});

test("the model learns, and its network is as good and plays in the wasm", async () => {
  const losses = lossesIn(trainingLog);
  assert.ok(losses.at(-1) < losses[0] / 2, trainingLog);

  const flags = { ...DATA, model: at("model"), network: at("small.nnue"), steps: 400 };
  const [ofModel, ofNetwork] = lossesIn(succeed("quantise_network", flags));
  // Rounding trains too, which a model this young gains from.
  assert.ok(ofNetwork <= ofModel && ofNetwork > 0.85 * ofModel, `${ofModel} and ${ofNetwork}`);

  const malpan = await load({ network: readFileSync(at("small.nnue")) });
  const moves = ["d4", "e6", "a3", "Qg5"];
  assert.equal(malpan.search({ moves, depth: 3 }).bestMove, "c1g5");
});

test("a fitted scale gives a network the other engine's scores", async () => {
  cpSync("tests/browser/formats/network-2.nnue", at("scaled.nnue"));
  const scoreOf = async () => {
    const malpan = await load({ network: readFileSync(at("scaled.nnue")) });
    return malpan.search({ moves: ["d4", "e5"], depth: 4 }).score.cp;
  };
  const before = await scoreOf();
  const engine = "node tests/programs/halving-engine.js";
  succeed("fit_scale", { engine, network: at("scaled.nnue"), positions: 300, nodes: 100 });
  const ratio = (await scoreOf()) / before;
  assert.ok(ratio > 0.35 && ratio < 0.65, `${ratio}`);
  assert.match(
    succeed("fit_scale", { engine, positions: 20, nodes: 100 }),
    /kHandWrittenScale\{+\d+, /,
  );
});

test("a bad call names its cause", () => {
  cpSync(at("data"), at("torn"), { recursive: true });
  truncateSync(at("torn/2.shard"), 1000);
  writeFileSync(at("empty.pgn"), "");
  const fresh = { ...TRAINING, model: at("fresh") };
  const quantising = { ...DATA, network: at("no.nnue") };
  const cheat = "node tests/programs/bad-engine.js illegal";
  for (const [tool, flags, cause] of [
    ["label_positions", { shards: 1 }, /Give --engine/],
    ["label_positions", { ...LABELLING, depth: 2 }, /shards made with .*--depth 1/],
    ["label_positions", { ...LABELLING, shards: 4, engine: "false" }, /does not answer/],
    ["label_positions", { ...LABELLING, shards: 4, engine: cheat }, /did not keep answering/],
    ["label_positions", { ...LABELLING, games: at("none.pgn") }, /Cannot read .*none\.pgn/],
    ["label_positions", { ...LABELLING, games: at("model") }, /not a text file/],
    ["label_positions", { ...LABELLING, games: at("empty.pgn") }, /has no games/],
    ["fit_scale", { engine: "false", positions: 1 }, /does not answer/],
    ["fit_scale", { engine: "false", network: at("model") }, /not a network/],
    ["train_network", { ...TRAINING, epochs: 5 }, /trained with .*--epochs 30/],
    ["train_network", { ...fresh, from: at("model"), neurons: 128 }, /has another shape/],
    ["train_network", { ...fresh, neurons: 100 }, /multiple of 64/],
    ["train_network", { ...fresh, positions: 100_000 }, /3\.shard, after 90000 of 100000/],
    ["train_network", { ...fresh, data: at("torn") }, /2\.shard is not a whole shard/],
    ["quantise_network", { ...quantising, model: at("data/0.shard") }, /not a model/],
    ["quantise_network", { ...quantising, model: at("model"), ceiling: 65 }, /from 1 to 64/],
  ]) {
    const { status, stderr } = run(tool, flags);
    assert.equal(status, 2, stderr);
    assert.match(stderr, cause);
  }
});
