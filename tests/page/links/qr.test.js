import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { qrOutline, qrRefusal } from "../../../web/services/links/qr.js";
import { decodeQr } from "../../browser/qr.js";

const NOISE = createHash("shake256", { outputLength: 3000 }).digest("base64url");
const linkOf = (length) => `https://example.org/#v1-set-${NOISE}`.slice(0, length);

function scan({ size, path }) {
  const [scale, width] = [2, size * 2];
  const data = new Uint8ClampedArray(width * width * 4).fill(255);
  for (const run of path.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
    const [x, y, length] = run.slice(1).map((number) => number * scale);
    for (let row = y; row < y + scale; row++) {
      data.fill(0, (row * width + x) * 4, (row * width + x + length) * 4);
    }
  }
  return decodeQr({ data, width, height: width });
}

test("a link of any length up to the limit is read back from its code", () => {
  // 1,050 would be of version 23.
  for (const link of [40, 300, 1050, 2000, 2953].map(linkOf)) {
    assert.equal(qrRefusal(link), null);
    assert.equal(scan(qrOutline(link)), link);
  }
});

test("a code has a quiet zone of four modules", () => {
  const { size, path } = qrOutline(linkOf(40));
  assert.equal(size, 29 + 8);
  assert.match(path, /^M4 4h7/);
});

test("there is no code for too many bytes, or for a file's address", () => {
  assert.equal(qrRefusal(linkOf(2954)), "qrTooLarge");
  assert.throws(() => qrOutline(linkOf(2954)));
  assert.equal(qrRefusal(`${linkOf(2952)}말`), "qrTooLarge");
  assert.equal(qrRefusal("file:///home/malpan.html#v1-set-Az"), "qrFromDisk");
});
