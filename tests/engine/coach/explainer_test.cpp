#include "coach/reviewing.hpp"
#include "messages/coaching.hpp"

namespace malpan {
namespace {

std::string reasonOf(std::string_view fen, std::string_view moves) {
  const ReviewedMove move = reviewOfMove(fen, moves);
  return describeReason(english(), move.ply, present(move.reason));
}

TEST_CASE("A piece hung in a won position is pointed out", "[coach][slow]") {
  for (const auto& [fen, played] : {
           std::pair{"r5k1/pp3ppp/3p4/8/8/2N2N2/PPP2PPP/R2Q1RK1 w - -", "Ne5"},
           {"8/5pk1/4p1p1/8/7r/P1N1P2p/1PPB1PPP/3R1RK1 w - -", "Na4"},
           {"r7/2kr1Q1p/p1n2ppB/8/2BP4/2N4R/PPP2P2/2KR4 w - -", "Bg5"},
       }) {
    CAPTURE(played);
    const ReviewedMove move = reviewOfMove(fen, played);
    CHECK(move.loss() < 4);
    CHECK(move.judgement == Judgement::Mistake);
    CHECK(present(move.reason).kind == ReasonKind::LosesMaterial);
    CHECK_FALSE(move.isGoodEnough());
  }
}

TEST_CASE("So is a queen thrown away when behind, but not a sacrifice that mates",
          "[coach][slow]") {
  CHECK(reviewOfMove("r1bqkbnr/p1pp1ppp/p7/4n3/4P3/8/PPPP1PPP/RNBQK2R w KQkq -", "Qf3").judgement >=
        Judgement::Mistake);
  CHECK_FALSE(
      reviewOfMove("1r4n1/p6k/1pQ1N1p1/2p1P2p/4P3/4BP1P/PPP3P1/3RK2R w - -", "Rd8").judgement);
}

TEST_CASE("A stalemate given away is told before the mate that was missed", "[coach]") {
  const ReviewedMove move = reviewOfMove("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6");
  CHECK(present(move.reason).kind == ReasonKind::AllowsStalemate);
}

TEST_CASE("However far behind or ahead, a hung queen or a mate in one is a mistake",
          "[coach][slow]") {
  for (const auto& [fen, moves] : {
           std::pair<std::string_view, std::string_view>{kStartFen,
                                                         "e4 e5 Ba6 Nxa6 Nf3 d5 Nd4 exd4 Qg4"},
           {kStartFen, "e4 e5 Ba6 Nxa6 Nf3 Bc5 Nh4 Qxh4 Qh5"},
           {kStartFen, "e4 e5 Ba6 Nxa6 Nf3 Bc5 Nh4 Qxh4 a3"},
           {"r3k3/ppp2ppp/4p3/3n4/8/8/PPP2PPP/RNBQKBNR w KQ -", "Qxd5"},
       }) {
    CAPTURE(moves);
    const ReviewedMove move = reviewOfMove(fen, moves);
    CHECK(move.judgement >= Judgement::Mistake);
    CHECK(move.reason);
    CHECK_FALSE(move.isGoodEnough());
  }
}

TEST_CASE("In King Capture a king left to be taken is a blunder, in a lost game too", "[coach]") {
  CHECK(reviewOfMove("4k3/p7/8/7Q/8/8/8/RR2K3 b - -", "a6", RuleSet::KingCapture).judgement ==
        Judgement::Blunder);
}

TEST_CASE("A threat is told only if it was there before the move", "[coach][slow]") {
  CHECK(reasonOf(kStartFen, "e4 e5 Bc4 Bc5 Nc3 Qf6 a3") ==
        "Black was threatening Qxf2#, and a3 does nothing about it. That is mate in 1.");
  CHECK(reasonOf(kStartFen, "f3 e5 g4") == "g4 allows mate in 1: Qh4#.");
}

TEST_CASE("A draw that is given away or missed is named", "[coach][slow]") {
  CHECK(reasonOf(kStartFen, "e4 e5 Nf3 Qh4 Nxh4 Nf6 Nf3 Ng8 Nh4 Nf6 Nf3 Ng8 Nh4") ==
        "Nh4 makes a threefold repetition, so Black can claim a draw.");
  CHECK(reasonOf("6k1/6p1/8/7Q/8/8/qr4PP/7K w - -", "h3")
            .starts_with("h3 misses a draw by perpetual check: Qe8+ Kh7 Qh5+"));
  CHECK(reasonOf("8/8/8/3k4/4n3/8/8/K3R1N1 w - -", "Rxe4") ==
        "Rxe4 allows a draw by a trade into an ending that nobody can win: Kxe4.");
}

TEST_CASE("Where no material falls, the reason is a fact that sets the two lines apart",
          "[coach][slow]") {
  for (const auto& [fen, played, feature] : {
           std::tuple{"rn1qk2r/pppb1pbp/3p1np1/8/3NP3/2N1B3/PPPQ1PPP/2KR1B1R b kq - 0 8", "Na6",
                      Feature::DoubledPawns},
           {"8/3k2p1/4p3/1p1p1rPp/p2P3P/P1P3K1/1P6/4R3 w - - 4 36", "Re5", Feature::PawnEnding},
           {"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Ke2",
            Feature::LostCastling},
           {"r1bqkb1r/pp1p1ppp/2n1p3/2pnP3/3P4/P1P2N2/1P3PPP/RNBQKB1R b KQkq - 0 6", "Qb6",
            Feature::AttackedPiece},
           {"8/8/4k3/8/8/4K3/4P3/8 w - - 0 60", "Kf2", Feature::DrawishEnding},
       }) {
    CAPTURE(played);
    const ReviewedMove move = reviewOfMove(fen, played);
    const Reason& reason = present(move.reason);
    REQUIRE(reason.kind == ReasonKind::Positional);
    const Fact& fact = reason.facts[0];
    CHECK(nameOf(fact.feature) == nameOf(feature));
    CHECK(fact.holdsIn(positionsAlong(startOfProof(move.ply, reason.kind), reason.line).back()));
    CHECK_FALSE(fact.holdsIn(positionsAlong(move.ply.position, move.best.moves).back()));
  }
}

TEST_CASE("The better move is told with what it does", "[coach][slow]") {
  CHECK(describeBest(english(), reviewOfMove(kStartFen, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 h6")) ==
        "dxc6 was best: it takes back with the pawn.");
}

}  // namespace
}  // namespace malpan
