import { malpan } from "./support.js";

const WORDS = [
  "plan",
  "}",
  "{",
  "[%clk 0:01:00]",
  "(",
  "1-0",
  "킹",
  "é",
  ";",
  "%",
  "\\",
  '"',
  "[Event",
  "\n\n",
];
const COLOURS = ["green", "red", "yellow", "blue"];

/** A game with variations, and with notes made of whatever could upset a reader. */
export function randomTree(below, options) {
  const pick = (list) => list[below(list.length)];
  const prose = () =>
    Array.from({ length: 1 + below(30) }, () => pick(WORDS)).join(pick([" ", ""]));
  const tree = malpan.createTree(options);
  tree.setTag("White", prose().slice(0, 100));
  if (below(2)) tree.annotate(0, { comment: prose() });
  const ids = [0];
  for (let count = 0; count < 80; count++) {
    const from = below(5) > 0 ? ids.at(-1) : pick(ids);
    const { legalMoves } = tree.position(from);
    if (legalMoves.length === 0) continue;
    const move = pick(legalMoves);
    ids.push(tree.play(from, move));
    const notes = [
      { comment: prose() },
      { commentBefore: prose() },
      { nags: [1 + below(6), 10 + below(9)] },
      { clock: below(7_200_000) },
      { evaluation: pick([{ cp: below(900) - 450 }, { mate: 1 + below(9), depth: 20 }]) },
      { shapes: [{ from: move.slice(0, 2), to: pick(["e4", "d5"]), colour: pick(COLOURS) }] },
    ];
    if (below(2)) tree.annotate(ids.at(-1), { ...pick(notes), ...pick(notes) });
  }
  return tree;
}
