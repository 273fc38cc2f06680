#include "rules/dead_position.hpp"

#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// The sides that are not proved unable to win: "white", "black", "both" or "neither".
std::string mayWin(std::string_view fen, RuleSet rules = RuleSet::Standard) {
  const Position position = positionOf(fen, rules);
  const bool white = !cannotWin(position, Side::White);
  const bool black = !cannotWin(position, Side::Black);
  CHECK(isDead(position) == (!white && !black));
  if (white == black) return white ? "both" : "neither";
  return white ? "white" : "black";
}

TEST_CASE("Locked pawns that neither king can pass are dead", "[dead]") {
  CHECK(mayWin("8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -") == "neither");
  CHECK(mayWin("8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -", RuleSet::Chess960) == "neither");
  CHECK(mayWin("8/4k3/8/p2p2p1/P2P2P1/8/4K3/8 b - -") == "neither");
  // Moves in hand change nothing.
  CHECK(mayWin("8/1p2k3/3p4/1p1p1p1p/1P1P1P1P/8/3PKP1P/8 w - -") == "neither");
  // The h-file is a way round.
  CHECK(mayWin("8/4k3/8/1p1p1p2/1P1P1P2/8/4K3/8 w - -") == "both");
  // So is a pawn that can be given up.
  CHECK(mayWin("8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K1P1/8 w - -") == "both");
}

TEST_CASE("Bishops that can never break in change nothing", "[dead]") {
  CHECK(mayWin("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -") == "neither");
  CHECK(mayWin("2b1k1b1/3b4/8/1p1p1p1p/1P1P1P1P/8/3B4/2B1K1B1 w - -") == "neither");
  // This one can check, but nothing can hem the king in.
  CHECK(mayWin("4k3/8/8/1pBp1p1p/1P1P1P1P/8/8/4K3 w - -") == "neither");
  CHECK(mayWin("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w - -") == "both");
  CHECK(mayWin("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KN2 w - -") == "both");
  CHECK(mayWin("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KR2 w - -") == "both");
}

TEST_CASE("A piece that is shut in for good changes nothing", "[dead]") {
  CHECK(mayWin("4k3/8/8/1p1p1p1p/1PpP1P1P/1pP5/1P6/B3K3 w - -") == "neither");
  CHECK(mayWin("4k3/8/8/8/1p1p1p1p/1PpP1P1P/2P3K1/N7 w - -") == "neither");
}

TEST_CASE("En passant can unlock the pawns, but only at once", "[dead]") {
  CHECK(mayWin("4k3/8/8/p1p1p3/P1P1Pp1p/5P1P/8/4K3 b - e3") == "both");
  CHECK(mayWin("4k3/8/8/p1p1p3/P1P1Pp1p/5P1P/8/4K3 b - -") == "neither");
  CHECK(mayWin("4k3/8/8/p1p1p3/P1P2p1p/5P1P/4P3/4K3 w - -") == "both");
}

TEST_CASE("Forced moves that end in stalemate or bare kings are dead", "[dead]") {
  CHECK(mayWin("8/8/8/2k5/8/8/6q1/7K w - -") == "neither");
  CHECK(mayWin("8/8/8/2k5/8/8/5q2/7K b - -") == "black");
  CHECK(mayWin("k7/P7/2K5/8/8/8/8/8 b - -") == "neither");
  CHECK(mayWin("8/8/8/8/8/8/p1k5/K7 w - -") == "neither");
  CHECK(mayWin("k7/Pp6/1P6/8/8/8/6K1/6B1 w - -") == "neither");
  CHECK(mayWin("8/8/8/8/3QQ2p/5PpP/6PK/5k2 w - -") == "neither");
}

TEST_CASE("One side alone can be unable to mate", "[dead]") {
  // The only move takes Black's last piece.
  CHECK(mayWin("8/8/8/2k5/8/8/P5q1/7K w - -") == "white");
  // The only move mates.
  CHECK(mayWin("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - -") == "white");
  // Black's bishops can hem its king in, and White has nothing that could.
  CHECK(mayWin("7b/1k5B/7b/8/1p1p1p1p/1PpP1P1P/2P3K1/N7 b - -") == "white");
}

TEST_CASE("A blockade with a flaw proves nothing", "[dead]") {
  // A king can take a pawn.
  CHECK_FALSE(cannotWin(positionOf("8/6k1/8/8/1K1p4/2pP4/2P5/8 w - -"), Side::Black));
  // A pawn can take a bishop.
  CHECK_FALSE(cannotWin(positionOf("4kb2/p1p1p1p1/P1P1P1P1/8/4Bb2/K1P5/8/8 b - -"), Side::White));
  // A king's own bishops can fill its flights.
  CHECK_FALSE(cannotWin(positionOf("2b1k2B/8/8/1p1p1b2/pP1Pp1p1/P3P1P1/3K4/8 w - -"), Side::White));
}

TEST_CASE("King Capture has no dead position but bare kings", "[dead]") {
  CHECK(mayWin("8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -", RuleSet::KingCapture) == "both");
  CHECK(mayWin("8/8/8/2k5/8/8/6q1/7K w - -", RuleSet::KingCapture) == "black");
}

/// A random game, in which `winner` mates whenever it can.
bool playoutMates(Position position, Side winner, Random& random) {
  for (int ply = 0; ply < 200; ++ply) {
    const MoveList moves(position);
    if (moves.size() == 0) return position.isInCheck() && position.sideToMove() != winner;
    const Position next =
        position.after(moves.begin()[random.below(static_cast<int>(moves.size()))]);
    if (position.sideToMove() == winner) {
      for (const Move move : moves) {
        const Position tried = position.after(move);
        if (countMoves(tried) == 0 && tried.isInCheck()) return true;
      }
    }
    position = next;
  }
  return false;
}

/// With one man more, less or elsewhere.
Result<ValidSetup> changedSlightly(const Position& position, Random& random) {
  Setup setup{.board = position.board(), .turn = kSides.at(random.next() % 2)};
  const Square square(random.below(kSquareCount));
  const std::optional<Piece> piece = setup.board.pieceAt(square);
  setup.board.clear(square);
  const Square target(random.below(kSquareCount));
  constexpr std::array kAdded{PieceKind::Pawn,   PieceKind::Pawn,   PieceKind::Bishop,
                              PieceKind::Bishop, PieceKind::Knight, PieceKind::Rook};
  if (!piece) {
    setup.board.put(square,
                    {kSides.at(random.next() % 2), kAdded.at(random.next() % kAdded.size())});
  } else if (!setup.board.pieceAt(target)) {
    setup.board.put(target, *piece);
  }
  return validate(setup, RuleSet::Standard);
}

struct ProofTrials {
  int proofs = 0;
  int mates = 0;

  void run(const Position& position, Side side, Random& random) {
    const bool proved = cannotWin(position, side);
    bool mated = false;
    for (int i = 0; i < 4 && !mated; ++i) mated = playoutMates(position, side, random);
    if (proved && mated) FAIL(writeFen(position));
    proofs += proved ? 1 : 0;
    mates += mated ? 1 : 0;
  }
};

TEST_CASE("No playout mates for a side that is proved unable to", "[dead]") {
  Random random(2026);
  ProofTrials trials;
  for (const char* fen :
       {"8/4k3/8/1p1p1p1p/1P1P1P1P/8/4K3/8 w - -", "4k3/8/8/p1p1p3/P1P1Pp1p/5P1P/8/4K3 b - -",
        "8/4k3/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3/8 w - -", "k7/Pp6/1P6/8/8/8/6K1/6B1 w - -",
        "8/8/8/2k5/8/8/6q1/7K w - -"}) {
    // It wanders along the border between dead and alive, where a false proof would be.
    Position position = positionOf(fen);
    for (int step = 0; step < 60; ++step) {
      const Result<ValidSetup> changed = changedSlightly(position, random);
      if (!changed) continue;
      for (const Side side : kSides) trials.run(changed->position, side, random);
      if (isDead(changed->position)) position = changed->position;
    }
  }
  CHECK(trials.proofs > 100);
  CHECK(trials.mates > 50);
}

}  // namespace
}  // namespace malpan
