#include "rules/referee.hpp"

#include "notation/typed_move.hpp"
#include "rules/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::string why(std::string_view fen, std::string_view move, RuleSet rules = RuleSet::Standard) {
  return refusalOf(readMove(positionOf(fen, rules), move));
}

TEST_CASE("A refusal says what is wrong with the piece that was picked", "[rules]") {
  CHECK(why(kStartFen, "e4e5") == "There is no piece on e4. Move one of White's pieces.");
  CHECK(why(kStartFen, "e7e5") == "It is White's turn, and the pawn on e7 is Black's.");
  CHECK(why(kStartFen, "g1g1") ==
        "The knight is already on g1: a move goes to another square. It can go to f3 or h3.");
}

TEST_CASE("A refusal names what is in the way, and where the piece can go", "[rules]") {
  CHECK(why(kStartFen, "c1f4") ==
        "The bishop on c1 cannot reach f4: the pawn on d2 is in the way.");
  CHECK(contains(why("r3k3/p7/8/P7/8/8/8/4K3 b - -", "a8a3"), "the pawn on a7 is in the way"));
  CHECK(why(kStartFen, "g1e2") ==
        "The knight on g1 cannot go to e2: its own side's pawn is there. It can go to f3 or h3.");
  CHECK(contains(why(kStartFen, "g1g3"), "a knight moves two squares one way and one across"));
  CHECK(why("k7/8/8/8/3B4/8/8/K7 w - -", "Be6")
            .ends_with("It can go to g1, b2, f2, c3, e3, c5, e5, b6, f6, a7, g7 or h8."));
}

TEST_CASE("A refusal explains each of the pawn's rules", "[rules]") {
  constexpr std::string_view kPawns = "4k3/8/8/5pP1/1p6/1P1n3P/3P4/7K w - -";
  CHECK(contains(why(kPawns, "b3b4"), "the pawn on b4 blocks it"));
  CHECK(contains(why(kPawns, "d2d4"), "the knight on d3 is in the way"));
  CHECK(contains(why(kPawns, "b3a4"), "only to capture, and a4 is empty"));
  CHECK(contains(why(kPawns, "h3h5"), "two squares only from its home rank"));
  CHECK(contains(why(kStartFen, "e5"), "a pawn steps one square, and two"));
  CHECK(contains(why(kPawns, "h3h2"), "a pawn steps straight ahead"));
  CHECK(contains(why(kPawns, "g5f6"), "cannot take the pawn on f5 en passant"));
}

TEST_CASE("A refusal names what attacks the king", "[rules]") {
  CHECK(why("k3r3/8/8/8/8/8/4N3/4K3 w - -", "Nc3") ==
        "The knight on e2 cannot go to c3: the rook on e8 pins it to its king.");
  CHECK(
      contains(why("k3r3/8/8/8/8/8/P7/4K3 w - -", "a3"), "still be in check from the rook on e8"));
  CHECK(contains(why("k3r3/8/8/8/8/8/4K3/8 w - -", "Ke1"), "the rook on e8 attacks e1"));
  CHECK(contains(why("k7/8/8/8/8/2b5/3n4/4K3 w - -", "Kxd2"), "the bishop on c3 attacks d2"));
  CHECK(contains(why("k3r3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6"), "the rook on e8 pins it"));
}

TEST_CASE("A move that ignores a check is told which pieces can answer it", "[rules]") {
  CHECK(why("k3r3/8/8/8/8/8/P6R/4K3 w - -", "a3").ends_with("from e1 or h2 answers the check."));
  CHECK(why("k3r3/8/8/8/8/3n4/P6R/4K3 w - -", "Re2").ends_with("from e1 answers the check."));
}

TEST_CASE("A refusal says why castling is not possible", "[rules]") {
  CHECK(why(kStartFen, "O-O-O") == "White cannot castle: the queen on d1 is in the way.");
  CHECK(contains(why("4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1"), "no right to castle on that side"));
  CHECK(contains(why("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O"), "out of check: the rook on e8"));
  CHECK(contains(why("k4r2/8/8/8/8/8/8/4K2R w K -", "O-O"), "the rook on f8 attacks f1"));
  CHECK(contains(why("k5r1/8/8/8/8/8/8/4K2R w K -", "O-O"), "the rook on g8 attacks g1"));
  CHECK(why("1r5k/8/8/8/8/8/8/R3K3 w Q -", "O-O-O") == "accepted");
  CHECK(contains(why("6k1/8/8/8/8/8/8/rRK5 w B -", "O-O-O", RuleSet::Chess960),
                 "the rook on a1 attacks c1"));
  CHECK(contains(why("6k1/8/8/8/8/8/8/1KR1R3 w C -", "O-O", RuleSet::Chess960),
                 "the rook on e1 is in the way"));
}

TEST_CASE("A promotion needs a proper piece, and nothing else takes one", "[rules]") {
  const Position position = positionOf("7k/4P3/8/8/8/8/P7/K7 w - -");
  CHECK(failsWith(readMove(position, "e7e8"), cause::kPromotionRequired));
  CHECK(failsWith(readMove(position, "e8"), cause::kPromotionRequired));
  CHECK(failsWith(readMove(position, "e7e8k"), cause::kBadPromotionPiece));
  CHECK(failsWith(readMove(position, "e7 e8 pawn"), cause::kBadPromotionPiece));
  CHECK(failsWith(readMove(position, "a2a3q"), cause::kNotAPromotion));
}

/// Tries every piece on every square, and returns the first answer that is wrong or garbled.
std::string findBadVerdict(const Position& position) {
  for (const Square from : position.board().of(position.sideToMove())) {
    const Bitboard reach = position.destinations(from);
    for (const Square to : kAllSquares) {
      const Result<Move> verdict = judgeMove(position, from, to);
      const bool taken = verdict || verdict.error().cause == cause::kPromotionRequired;
      const bool byKingTarget = verdict && verdict->isCastling() && reach.contains(verdict->to());
      const bool garbled = refusalOf(verdict).find('{') != std::string::npos;
      if (garbled || taken != (reach.contains(to) || byKingTarget)) {
        return writeFen(position) + ' ' + from.name() + to.name() + ": " + refusalOf(verdict);
      }
    }
  }
  return "";
}

TEST_CASE("In random games the referee agrees with the generator and always has a reason",
          "[rules]") {
  for (const RuleSet rules : kRuleSets) {
    int seen = 0;
    forRandomPositions(rules, 2, [&](const Position& position) {
      if (++seen % 8 != 0 && !position.isInCheck()) return;
      const std::string bad = findBadVerdict(position);
      CAPTURE(bad);
      CHECK(bad.empty());
    });
    CHECK(seen > 40);
  }
}

}  // namespace
}  // namespace malpan
