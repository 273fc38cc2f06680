// What must hold of a link, whatever it carries. libFuzzer and the seeded tests share this.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { LinkError, readLink, writeLink } from "../../web/services/links/codec.js";
import { readPlayLink, writePlayLink } from "../../web/services/links/correspondence.js";
import { readTreeLink } from "../../web/services/links/tree-link.js";
import {
  readPuzzleLink,
  readSetLink,
  writePuzzleLink,
  writeSetLink,
} from "../../web/services/sets/links.js";
import { readResultLink, writeResultLink } from "../../web/services/sets/result-link.js";
import { malpan, START } from "../lib/support.js";
import { calls } from "../set-calls.js";

globalThis.location ??= { href: "https://example.org/chess/?lang=ko" };

const packed = (kind, json) => `v1-${kind}-${deflateSync(json).toString("base64url")}z`;

const CONTENTS = [
  ["position", { rules: "chess960", fen: START, bottom: "black" }],
  ["game", { pgn: '[White "킹"]\n\n1. e4 {Best} (1. d4 $1) c5 *', bottom: "white" }],
  [
    "play",
    {
      game: "a1",
      to: "black",
      rules: "standard",
      fen: START,
      number: null,
      moves: ["e2e4"],
      outcome: null,
    },
  ],
  [
    "play",
    {
      game: "b2",
      to: "white",
      rules: "chess960",
      fen: START,
      number: 518,
      moves: [],
      outcome: { winner: "white", reason: "resignation" },
    },
  ],
  ["set", { id: "k3x9a0bq", title: "킹", exercises: ["QN4ABIAQAUAAAbbwAMwQ"], prompts: ["Fork."] }],
  ["puzzle", { exercise: "QN4ABIAQAUAAAbbwAMwQ", prompt: "" }],
  ["result", ["k3x9a0bq", "7hd02mzp", "킹", "0f3kzq81mc", [2, -3], "a7a8q;b5a7,b5c7 e8d7 c7e8"]],
].map(([kind, content]) => [kind, JSON.stringify(content)]);

/** No mutation would get past the checksum, so "KIND JSON" stands for the link that holds it. */
export const SEEDS = CONTENTS.flatMap(([kind, json]) => [
  `${kind} ${json}`,
  `${packed(kind, json)}).%0A`,
]);

/** Opens a link as the page does, and writes what it held as a link again. */
async function reopen(fragment) {
  const { kind, content } = await readLink(fragment);
  if (kind === "result") return writeResultLink(readResultLink(content));
  if (kind === "set") return writeSetLink(calls, readSetLink(calls, content));
  if (kind === "puzzle") return writePuzzleLink(calls, readPuzzleLink(calls, content));
  if (kind === "play") {
    const { link, side, sent } = readPlayLink(malpan, content);
    return writePlayLink(link, { ...sent, friend: side });
  }
  const { tree, bottom } = readTreeLink(malpan, kind, content);
  const [pgn, { rules, fen }] = [tree.pgn(), tree.summary()];
  tree.dispose();
  return writeLink(kind, kind === "game" ? { pgn, bottom } : { rules, fen, bottom });
}

/** Throws if something does not hold. Returns "accepted", or how the link was refused. */
export async function check(bytes) {
  const [, kind] = /^([a-z]+) /.exec(bytes.toString()) ?? [];
  let written;
  try {
    written = await reopen(kind ? packed(kind, bytes.subarray(kind.length + 1)) : bytes.toString());
  } catch (error) {
    if (error instanceof LinkError) return error.key;
    if (error.name === "MalpanError") return `${error.code} ${error.message.replace(/["“].*/, "")}`;
    throw error;
  }
  assert.equal(await reopen(written.split("#")[1]), written);
  return "accepted";
}
