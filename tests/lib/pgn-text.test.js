import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";
import { ENCODED, UNICODE } from "../encodings.js";
import { isRefusal, malpan } from "./support.js";

const namesOf = ([{ tags }]) => [tags.White, tags.Black];

async function entriesOf(stream) {
  const entries = [];
  for await (const entry of stream) entries.push(entry);
  return entries;
}

for (const { name, white, black, bytes } of [...ENCODED, ...UNICODE]) {
  test(`${name} is found and named: ${white}`, async () => {
    assert.deepEqual(namesOf(malpan.readPgn(bytes)), [white, black]);
    assert.equal(malpan.openPgn(bytes).encoding, name);
    const stream = await malpan.streamPgn(new Blob([bytes]));
    assert.equal(stream.encoding, name);
    assert.deepEqual(namesOf(await entriesOf(stream)), [white, black]);
  });
}

test("an encoding that is named overrides the detector, but not a byte-order mark", async () => {
  const [{ bytes }] = ENCODED;
  const options = { encoding: " Latin1" };
  assert.match(malpan.readPgn(bytes, options)[0].tags.White, /^Êàðïîâ/);
  assert.match(malpan.createTree({ pgn: bytes, ...options }).tags().White, /^Êàðïîâ/);
  assert.equal((await malpan.streamPgn(new Blob([bytes]), options)).encoding, "windows-1252");
  assert.equal(malpan.readPgn(UNICODE[2].bytes, options)[0].tags.White, "Réti 😀");
  const unmarked = UNICODE[2].bytes.subarray(2);
  assert.throws(() => malpan.readPgn(unmarked), isRefusal("invalid-pgn", /UTF-16/));
  assert.equal(malpan.readPgn(unmarked, { encoding: "utf-16" })[0].tags.White, "Réti 😀");
});

test("what is no encoding, or no file, is refused", async () => {
  for (const encoding of ["klingon", "", "iso-2022-kr", 1251]) {
    assert.throws(() => malpan.readPgn("*", { encoding }), isRefusal("invalid-argument"));
    await assert.rejects(
      malpan.streamPgn(new Blob([]), { encoding }),
      isRefusal("invalid-argument"),
    );
  }
  await assert.rejects(malpan.streamPgn("1. e4"), isRefusal("invalid-argument", /Blob/));
  assert.deepEqual(await entriesOf(await malpan.streamPgn(new Blob([]))), []);
});

test("a name far into a file decides its encoding", async () => {
  const { bytes, white } = ENCODED[0];
  const file = Buffer.concat([Buffer.from(`1. e4 {${"a ".repeat(2 ** 20)}} *\n\n`), bytes]);
  assert.equal(malpan.readPgn(file)[1].tags.White, white);
  assert.equal((await entriesOf(await malpan.streamPgn(new Blob([file]))))[1].tags.White, white);
});

test("no character is lost where the input is cut into pieces", async () => {
  for (const lead of ["", "a", "aa", "aaa"]) {
    const comment = lead + "😀".repeat(70_000);
    const pgn = `{${comment}} *`;
    for (const input of [pgn, Buffer.from(pgn), Buffer.from(`\ufeff${pgn}`, "utf16le")]) {
      assert.ok(malpan.createTree({ pgn: input }).node(0).comment === comment);
      const stream = await malpan.streamPgn(new Blob([input]));
      await stream.read();
      assert.ok(stream.tree().node(0).comment === comment);
    }
  }
});

test("a stream gives trees and progress, in order even if nobody waits", async () => {
  const games = Array.from({ length: 4000 }, (_, n) => `[Round "${n}"]\n\n1. e4 {é} e5 *\n\n`);
  const file = new Blob([...games, "1. d4 d5 2. Kd3 *"]);
  const stream = await malpan.streamPgn(file);
  let before = 0;
  for await (const { error } of stream) {
    assert.ok(stream.progress() >= before);
    before = stream.progress();
    if (error) assert.match(stream.tree().pgn(), /\n1\. d4 d5 \*$/);
  }
  assert.equal(before, 1);
  stream.dispose();
  await assert.rejects(stream.read(), isRefusal("disposed"));

  const again = await malpan.streamPgn(file);
  const entries = await Promise.all(games.map(() => again.read()));
  assert.ok(entries.every(({ tags }, n) => tags.Round === String(n)));
});

test("a file of over 64 MiB is read in the memory that one game takes", async (t) => {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const fresh = await load({ network: false });
  const { instance } = await instantiate.mock.calls[0].result;
  const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
  const before = memory.buffer.byteLength;
  const game = new Blob([`[Event "A"]\n\n1. e4 {${"a".repeat(100_000)}} *\n\n`]);
  const entries = await entriesOf(await fresh.streamPgn(new Blob(new Array(700).fill(game))));
  assert.equal(entries.filter(({ plies, error }) => plies === 1 && !error).length, 700);
  assert.equal(memory.buffer.byteLength, before);
});
