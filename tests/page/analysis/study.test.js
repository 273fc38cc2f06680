// The analysis board's study and its outline, which have no DOM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Outline } from "../../../web/screens/analysis/outline.js";
import { Study } from "../../../web/services/studies/study.js";
import { studyOf } from "../../bench/studies.js";
import { isRefusal, malpan, seeded } from "../../lib/support.js";

/** Goes to any node, and gives an edit that can be made there. */
function randomEdit(study, below) {
  const nodes = study.tree.nodes();
  if (below(3) === 0) study.browse(nodes[below(nodes.length)].id);
  const { legalMoves } = study.tree.position(study.id);
  const play = { kind: "play", move: legalMoves[below(legalMoves.length)] ?? "--" };
  const others = [
    { kind: "annotate", notes: { comment: `Note ${below(99)}` } },
    { kind: "setTag", name: "Round", value: String(below(9)) },
    { kind: "promote" },
    { kind: "makeMainLine" },
    { kind: "remove" },
  ];
  const other = others[below(study.id === 0 ? 2 : others.length)];
  return below(3) > 0 && legalMoves.length > 0 ? play : other;
}

function assertUpToDate(study) {
  for (const node of study.tree.nodes()) assert.deepEqual(study.nodes.get(node.id), node);
}

function sectionsOf(outline) {
  const sections = [];
  for (let each = outline.first; each; each = each.next) sections.push(each);
  return sections;
}

test("a study's nodes follow every edit, and undo retraces them all", () => {
  const below = seeded(1);
  const study = new Study(malpan, "1. e4 {[%other kept]} e5 (1... c5 2. Nf3) 2. Nf3 *");
  const earlier = [];
  for (let round = 0; round < 400; round++) {
    const edit = randomEdit(study, below);
    const before = [study.tree.pgn(), study.id];
    if (study.edit([edit])) earlier.push(before);
    else assert.equal(study.tree.pgn(), before[0]);
    assertUpToDate(study);
    while (earlier.length > 0 && (below(6) === 0 || round === 399)) {
      study.undo();
      assert.deepEqual([study.tree.pgn(), study.id], earlier.pop());
      assertUpToDate(study);
    }
  }
  assert.equal(study.undo(), null);
});

test("the letters of one comment are undone together, and apart from its other comment", () => {
  const study = new Study(malpan, "1. e4 *");
  study.browse("last");
  const typed = [{ comment: "a" }, { comment: "ab" }, { commentBefore: "c" }];
  for (const notes of typed) study.edit([{ kind: "annotate", notes }], true);
  study.undo();
  assert.deepEqual([study.node.comment, study.node.commentBefore], ["ab", ""]);
  study.undo();
  assert.deepEqual([study.node.comment, study.undos], ["", 0]);
});

test("a line with an illegal move is refused whole", () => {
  const study = new Study(malpan, "1. e4 *");
  const before = study.tree.pgn();
  const edits = ["d4", "d5", "Ke3"].map((move) => ({ kind: "play", move }));
  assert.throws(() => study.edit(edits), isRefusal("illegal-move"));
  assert.deepEqual([study.tree.pgn(), study.id, study.undos], [before, 0, 0]);
  assertUpToDate(study);
});

test("a path finds its node after the game is written and read, even among twins", () => {
  const study = new Study(malpan, "1. e4 {a} (1. e4 {b} e5 {c} (1... e5 {d})) *");
  study.edit([{ kind: "play", move: "d4" }]);
  study.edit([{ kind: "annotate", notes: { comment: "e" } }, { kind: "promote" }]);
  const again = new Study(malpan, study.tree.pgn());
  const found = study.tree.nodes().map(({ id }) => {
    study.browse(id);
    assert.ok(again.follow(study.path()));
    return [study.node.comment, again.node.comment];
  });
  assert.deepEqual(found.map((pair) => pair.join("")).sort(), ["", "aa", "bb", "cc", "dd", "ee"]);
  assert.equal(again.follow({ ply: 9, variations: [] }), false);
});

test("an outline that grows move by move is in the order of the PGN, in small sections", () => {
  const below = seeded(2);
  const study = new Study(malpan, studyOf(malpan, 30, below));
  const outline = new Outline(study.nodes);
  while (study.nodes.size < 1500) {
    if (below(4) === 0) study.browse(below(study.nodes.size));
    const moves = study.tree.position(study.id).legalMoves.slice(0, 4);
    if (moves.length === 0) continue;
    const change = study.edit([{ kind: "play", move: moves[below(moves.length)] }]);
    for (const id of change?.added ?? [])
      assert.ok(outline.add(id).includes(outline.sectionOf(id)));
  }
  for (const id of study.nodes.keys()) study.tree.annotate(id, { comment: `#${id}` });
  let depth = 0;
  const written = (study.tree.pgn().match(/#\d+|[()]/g) ?? []).flatMap((word) => {
    depth += Number(word === "(") - Number(word === ")");
    return word[0] === "#" ? [[Number(word.slice(1)), depth]] : [];
  });
  for (const each of [outline, new Outline(study.nodes)]) {
    const sections = sectionsOf(each);
    const listed = sections.flatMap(({ ids }) => ids.map((id) => [id, each.depthOf(id)]));
    assert.deepEqual(listed, written);
    assert.ok(sections.every(({ ids }) => ids.length <= 101));
  }
});
