import { Autosaver } from "../../../web/services/storage/autosaver.js";
import { contentOf } from "../../../web/services/storage/record.js";
import { malpan } from "../../lib/support.js";

export const HUNG_QUEEN = "6k1/5ppp/2n5/8/3Q4/8/r4PPP/5RK1 w - - 0 30";

function mistake(fen, move, options = {}) {
  const [{ saved, reason }] = malpan.review({ fen, moves: [move], ...options }).moves;
  const { kind, motif } = reason;
  return { rules: "standard", fen, move, saved, kind, motif, lastMove: null, game: "A – B" };
}

/** From a stored review, since several moves are about as good as its best. */
export const HANGS = mistake(HUNG_QUEEN, "d4b4", {
  saved: ["1;d4b4;528;711;d4d5 a2a7 d5c6 g7g6 f1b1 h7h5;blunder;loses-material;c6b4"],
});
/** Either rook mates. */
export const MISSES_MATE = mistake("6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1", "e1e2");
export const ALLOWS_MATE = mistake(
  "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
  "g8f6",
);

/** The queen is hung at place 0, and Black then passes it over at place 1. */
const LINE = { fen: HUNG_QUEEN, moves: ["d4b4", "h7h6"] };
const review = malpan.review(LINE).moves.map(({ saved }) => saved);

/** Its id is "game". */
export async function saveReviewedGame(library) {
  const tree = malpan.createTree(LINE);
  const content = contentOf(tree, { kind: "person", side: null, level: null });
  const autosaver = new Autosaver(library, "game", {});
  await autosaver.save(content);
  autosaver.close();
  await library.attach("game", { review });
}

/** Time passes only when the test says so. */
export const stopTime = (t) =>
  t.mock.timers.enable({ apis: ["Date", "setTimeout"], now: Date.UTC(2026, 0, 1) });
