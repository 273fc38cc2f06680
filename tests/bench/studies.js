/** The PGN of a study with so many nodes: lines of up to 40 plies that branch at random. */
export function studyOf(malpan, size, below) {
  const tree = malpan.createTree();
  const ids = [0];
  let [id, ply] = [0, 0];
  const plies = new Map([[0, 0]]);
  while (ids.length <= size) {
    const { legalMoves } = tree.position(id);
    if (ply >= 40 || legalMoves.length === 0) id = ids[below(ids.length)];
    else id = tree.play(id, legalMoves[below(legalMoves.length)]);
    if (!plies.has(id)) {
      plies.set(id, ply + 1);
      ids.push(id);
      if (below(10) === 0) tree.annotate(id, { comment: "A plan worth a closer look." });
    }
    ply = plies.get(id);
  }
  tree.setTag("Event", `Study of ${size}`);
  const pgn = tree.pgn();
  tree.dispose();
  return pgn;
}
