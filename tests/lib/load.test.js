import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "../../dist/lib/malpan.js";
import { isRefusal, START } from "./support.js";

const wasm = await readFile("dist/lib/malpan.wasm");

test("each module has a language of its own, which can change during a game", async () => {
  const [korean, english] = [await load({ lang: "ko" }), await load({ network: false })];
  const game = korean.createGame();
  assert.equal(game.start().description, "백 차례입니다.");
  assert.equal(english.createGame().start().description, "White to move.");
  assert.throws(() => game.move("c1", "f4"), isRefusal("illegal-move", /d2의 폰이 길을 막고/));
  korean.setLanguage("en");
  assert.equal(game.status().description, "White to move.");
});

test("load takes the wasm as bytes", async () => {
  for (const bytes of [wasm, new Uint8Array(wasm).buffer]) {
    assert.equal((await load({ wasm: bytes })).perft(START, 2), 400);
  }
});

test("load refuses bad options and a damaged wasm", async () => {
  for (const options of [
    null,
    { lang: "fr" },
    { language: "ko" },
    { wasm: "a.wasm" },
    { network: 1 },
  ]) {
    await assert.rejects(load(options), isRefusal("invalid-argument"));
  }
  await assert.rejects(load({ wasm: wasm.subarray(0, 5000) }), isRefusal("wasm-invalid"));
  await assert.rejects(load({ wasm: wasm.subarray(0, 8) }), isRefusal("wasm-invalid"));
});

test("a copy of the folder works anywhere, and says so if its wasm is missing", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "malpan 말판 "));
  t.after(() => rm(folder, { recursive: true }));
  await cp("dist/lib", folder, { recursive: true });
  const copy = await import(pathToFileURL(join(folder, "malpan.js")));
  assert.equal((await copy.load()).perft(START, 1), 20);
  await rm(join(folder, "malpan.wasm"));
  await assert.rejects(copy.load(), { code: "wasm-unavailable", message: /ENOENT/ });
});
