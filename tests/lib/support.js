import assert from "node:assert/strict";
import { load, MalpanError } from "../../dist/lib/malpan.js";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const malpan = await load();

export function gameAfter(options, moves = "") {
  const game = malpan.createGame();
  game.start(options);
  for (const move of moves.split(" ").filter(Boolean)) game.move(move);
  return game;
}

export function isRefusal(code, message = /\S/) {
  return (error) => {
    assert.ok(error instanceof MalpanError && error instanceof Error, String(error));
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  };
}

/** Returns a function that gives a whole number below its argument (a Lehmer generator). */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

/** Changes a character, cuts a stretch out, or brings one in from elsewhere in the text. */
export function mangle(text, below) {
  const at = below(text.length + 1);
  const odd = [
    "\0",
    "\ud800",
    "킹",
    "\n",
    "{",
    '"',
    "9".repeat(20),
    "-",
    String.fromCharCode(below(256)),
  ];
  const part = ["", odd[below(odd.length)], text.slice(below(text.length)).slice(0, 1 + below(9))];
  return text.slice(0, at) + part[below(3)] + text.slice(at + below(3));
}

/** All that a tree holds, with places in a list for ids, and its shapes in a fixed order. */
export function contentsOf(tree) {
  const nodes = tree.nodes();
  const places = new Map(nodes.map(({ id }, place) => [id, place]));
  return nodes.map(({ id, parent, children, shapes, ...rest }) => ({
    ...rest,
    parent: places.get(parent),
    shapes: shapes.map((shape) => JSON.stringify(shape)).sort(),
  }));
}
