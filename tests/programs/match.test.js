import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "malpan-"));
after(() => rmSync(folder, { recursive: true }));

const RANDOM = ["--engine", "random"];
const level = (number) => [
  ...["--engine", "build/native/malpan uci", "--name", `L${number}`],
  ...["--option", `Level=${number}`, "--option", `Seed=${number}`],
];
const bad = (fault) => ["--engine", `node tests/programs/bad-engine.js ${fault}`, "--name", "Bad"];

function match(...parts) {
  const args = parts.flatMap((part) => (Array.isArray(part) ? part : part.split(" ")));
  return spawnSync("build/native/match", args, { encoding: "utf8" });
}

const percentOf = ({ stdout }) => Number(stdout.match(/([\d.]+)%, Elo/)[1]);

test("level 1 beats random play under every rule set", () => {
  for (const rules of ["standard", "chess960", "king-capture"]) {
    const played = match(level(1), RANDOM, `--depth 99 --games 20 --rules ${rules}`);
    assert.equal(played.status, 0, played.stdout + played.stderr);
    assert.ok(percentOf(played) >= 65, played.stdout);
  }
});

test("the low levels climb, and by steps that are not walls", () => {
  for (const number of [2, 3, 4]) {
    const played = match(
      level(number),
      level(number - 1),
      "--depth 99 --games 200 --concurrency 2",
    );
    assert.ok(percentOf(played) >= 65 && percentOf(played) <= 88, played.stdout);
  }
});

test("the shipped wasm plays a match, from a file of openings, and the games are written", () => {
  const [openings, pgn] = [join(folder, "book.epd"), join(folder, "games.pgn")];
  writeFileSync(openings, '\ufeff7k/8/6K1/8/8/8/8/1R6 w - - bm Rb8; id "mate";\r\n\r\n');
  const wasm = ["--engine", "node tests/bench/wasm-uci.js", "--name", 'The "wasm"'];
  const { stdout } = match(wasm, level(5), "--nodes 500 --games 2", [
    "--openings",
    openings,
    "--pgn",
    pgn,
  ]);
  assert.match(stdout, /\+1 =0 -1 in 2 games, 50\.0%/);
  assert.match(
    readFileSync(pgn, "utf8"),
    /\[White "The \\"wasm\\""\].*1\. Rb8# 1-0.*\[White "L5"\]/s,
  );
});

test("a sequential test stops early, for either answer", () => {
  const settings = "--depth 99 --games 200 --sprt 0,50";
  assert.match(match(level(4), level(1), settings).stdout, /in \d\d? games.*accepts 50\.0 Elo/s);
  assert.match(match(level(1), level(4), settings).stdout, /in \d\d? games.*accepts 0\.0 Elo/s);
});

test("an engine that cheats, dies, hangs or is late loses, and is reported", () => {
  for (const [fault, limit, report] of [
    ["illegal", "--depth 1", /illegal moves 2/],
    ["dies", "--depth 1", /unanswered 2/],
    ["hangs", "--movetime 1", /unanswered 2/],
    ["late", "--clock 50+10", /overruns 2, illegal moves 0/],
  ]) {
    const { status, stdout } = match(bad(fault), RANDOM, `${limit} --games 2`);
    assert.equal(status, 1);
    assert.match(stdout, /\+0 =0 -2/);
    assert.match(stdout, report);
  }
});

test("a bad call names its cause", () => {
  const badBook = join(folder, "bad.epd");
  writeFileSync(badBook, "7k/8/6K1/8/8/8/8/1R6 w - -\n8/8 w - -\n");
  for (const [parts, cause] of [
    [[RANDOM, "--depth 1"], /two engines/],
    [[RANDOM, RANDOM], /Give one of/],
    [[RANDOM, RANDOM, "--depth 1 --games 3"], /even/],
    [[RANDOM, RANDOM, "--clock 10s"], /milliseconds/],
    [[RANDOM, RANDOM, "--depth 1 --sprt 5"], /two rising/],
    [[RANDOM, RANDOM, "--depth 1", ["--openings", badBook]], /line 2: A FEN has 8 ranks/],
    [[RANDOM, "--engine no-such-engine --depth 1 --games 2"], /does not answer `uci`/],
    [[RANDOM, level(1), "--option Skill=1 --depth 1 --games 2"], /no option "Skill"/],
  ]) {
    const { status, stderr } = match(...parts);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
