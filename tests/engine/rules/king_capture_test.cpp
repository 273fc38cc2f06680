#include "rules/causes.hpp"
#include "rules/perft.hpp"
#include "rules/refusal.hpp"
#include "support.hpp"

namespace malpan {
namespace {

constexpr RuleSet kKingCapture = RuleSet::KingCapture;

TEST_CASE("King Capture: taking the king wins, whatever the scores", "[rules]") {
  const Game game = gameOf(kKingCapture, "", "e2e4 f7f6 d1h5 a7a6 h5e8");
  CHECK(outcomeOf(game) == "white king-captured");
  CHECK(game.scores()[Side::White].points() == 38);
  CHECK(game.scores()[Side::Black].points() == 38);
  CHECK(*perft(game.position(), 1) == 0);
  CHECK(outcomeOf(gameOf(kKingCapture, "qq2k3/8/3N4/8/8/8/8/7K w - -", "Nxe8")) ==
        "white king-captured");
}

TEST_CASE("King Capture: check need not be answered", "[rules]") {
  Game game = gameOf(kKingCapture, "", "f2f3 e7e5 g2g4 d8h4");
  CHECK(outcomeOf(game) == "ongoing");
  CHECK(game.position().isInCheck());
  CHECK(game.legalMoves().size() == 18);
  play(game, "a2a3 h4e1");
  CHECK(outcomeOf(game) == "black king-captured");
}

TEST_CASE("King Capture: the king still may not step onto an attacked square", "[rules]") {
  Game game = gameOf(kKingCapture, "", "e2e4 d7d5 g1h3 c8g4");
  CHECK(refusalOf(game.move("e1e2")) == "The king cannot go to e2: the bishop on g4 attacks e2.");

  const auto kingReach = [](std::string_view fen) {
    return names(positionOf(fen, kKingCapture).destinations(square("e2")));
  };
  SECTION("behind it on a slider's line") {
    CHECK(kingReach("k3r3/8/8/8/8/8/4K3/8 w - -") == "d1 f1 d2 f2 d3 f3");
  }
  SECTION("a defended piece, and a pawn's diagonals") {
    CHECK(kingReach("k7/8/8/8/3p4/4p3/4K3/8 w - -") == "d1 e1 f1 d3 f3");
  }
  SECTION("next to the other king") {
    CHECK(kingReach("8/8/8/8/4k3/8/4K2P/8 w - -") == "d1 e1 f1 d2 f2");
  }
}

TEST_CASE("King Capture: a pinned piece moves freely", "[rules]") {
  constexpr std::string_view kPinned = "k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1";
  CHECK(positionOf(kPinned, kKingCapture).destinations(square("e2")).count() == 6);
  CHECK(positionOf(kPinned, RuleSet::Standard).destinations(square("e2")).none());
}

TEST_CASE("King Capture: there is no castling or en passant", "[rules]") {
  Game game = gameOf(kKingCapture, "", "e4 a6 Nf3 a5 Be2 a4 e5 d5");
  CHECK(failsWith(game.move("O-O"), cause::kNoCastlingInRules));
  CHECK(failsWith(game.move("e1g1"), cause::kNoCastlingInRules));
  CHECK(failsWith(game.move("e5d6"), cause::kNoEnPassantInRules));
  CHECK(contains(writeFen(game.position()), " w - - 0 5"));
}

TEST_CASE("King Capture: a pawn on the last rank stays a pawn and still scores", "[rules]") {
  Game game = gameOf(kKingCapture, "7k/P7/8/8/8/8/8/K7 w - -");
  CHECK(failsWith(game.move("a7a8q"), cause::kNoPromotionInRules));
  play(game, "a7a8 Kh7");
  CHECK(game.position().board().pieceAt(square("a8")) == Piece(Side::White, PieceKind::Pawn));
  CHECK(game.scores()[Side::White].points() == 1);
  CHECK(failsWith(game.move("a8a7"), cause::kPawnAtEnd));
}

TEST_CASE("King Capture: with no move, an attacked king loses and a safe one draws", "[rules]") {
  CHECK(outcomeOf(gameOf(kKingCapture, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")) == "draw stalemate");
  CHECK(outcomeOf(gameOf(kKingCapture, "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1")) == "white checkmate");
  CHECK(outcomeOf(gameOf(kKingCapture, "7k/p5Q1/6K1/8/8/8/8/8 b - - 0 1")) == "ongoing");
}

TEST_CASE("King Capture: only bare kings are too little material", "[rules]") {
  CHECK(outcomeOf(gameOf(kKingCapture, "7k/8/8/8/8/8/8/KN6 w - -")) == "ongoing");
  CHECK(outcomeOf(gameOf(kKingCapture, "7k/8/8/8/8/8/8/Kn6 w - -", "Kxb1")) ==
        "draw insufficient-material");
}

TEST_CASE("King Capture: a side whose king has been taken has no move to try", "[rules]") {
  const Position taken = gameOf(kKingCapture, "", "e4 f6 Qh5 a6 Qxe8").position();
  CHECK(explainRefusal(taken, square("a6"), square("a5")).cause == cause::kNoMoveLeft);
  CHECK(explainRefusal(taken, square("d8"), square("e8")).cause == cause::kNoMoveLeft);
}

}  // namespace
}  // namespace malpan
