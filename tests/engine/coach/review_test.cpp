#include "cli/built_in_network.hpp"
#include "coach/causes.hpp"
#include "coach/reviewer.hpp"
#include "coach/saved_review.hpp"
#include "pgn/writer.hpp"
#include "report/annotation.hpp"
#include "support.hpp"

namespace malpan {
namespace {

std::vector<ReviewedMove> reviewOf(const Record& record) {
  static Searcher searcher(2, builtInNetwork().get());
  return *reviewGame(record, 0, searcher);
}

ReviewedMove reviewOfMove(std::string_view fen, std::string_view move) {
  return reviewOf(gameOf(RuleSet::Standard, fen, move).record()).back();
}

/// A move that is not the engine's choice, with both values for the side that makes it.
ReviewedMove valuedAt(Centipawns best, Centipawns reply) {
  const Position start = positionOf(kStartFen);
  return {
      .ply = {start, moveOf(start, "a3")}, .best = {best, {moveOf(start, "e4")}}, .reply = reply};
}

TEST_CASE("Five, ten and fifteen points of Win% divide the judgements", "[coach]") {
  CHECK_FALSE(judge(valuedAt(0, 54)));
  CHECK(judge(valuedAt(0, 55)) == Judgement::Inaccuracy);
  CHECK(judge(valuedAt(0, 110)) == Judgement::Inaccuracy);
  CHECK(judge(valuedAt(0, 111)) == Judgement::Mistake);
  CHECK(judge(valuedAt(0, 168)) == Judgement::Mistake);
  CHECK(judge(valuedAt(0, 169)) == Judgement::Blunder);
  CHECK(valuedAt(0, 43).isGoodEnough());
  CHECK_FALSE(valuedAt(0, 44).isGoodEnough());
}

TEST_CASE("A mate allowed or lost is a blunder, unless the game was decided anyway", "[coach]") {
  CHECK(judge(valuedAt(-650, mateAt(1))) == Judgement::Blunder);
  CHECK(judge(valuedAt(-800, mateAt(1))) == Judgement::Mistake);
  CHECK(judge(valuedAt(-1500, mateAt(1))) == Judgement::Inaccuracy);
  CHECK_FALSE(judge(valuedAt(-1500, mateAt(15))));
  CHECK_FALSE(judge(valuedAt(matedAt(6), mateAt(1))));
  CHECK(judge(valuedAt(mateAt(5), -650)) == Judgement::Blunder);
  CHECK_FALSE(judge(valuedAt(mateAt(5), matedAt(8))));
  CHECK(judge(valuedAt(mateAt(1), matedAt(2))) == Judgement::Inaccuracy);
}

TEST_CASE("The engine's choice and a forced move are never marked", "[coach]") {
  ReviewedMove choice = valuedAt(0, mateAt(1));
  choice.best.moves[0] = choice.ply.move;
  CHECK_FALSE(judge(choice));
  CHECK(choice.loss() == 0);
  CHECK_FALSE(reviewOfMove("R5k1/5ppp/4r3/8/8/8/8/6K1 b - -", "Re8").judgement);
}

TEST_CASE("Key moments are the errors that changed the result, then the largest", "[coach]") {
  std::vector<ReviewedMove> moves{valuedAt(900, -250), valuedAt(0, 210),   valuedAt(0, 0),
                                  valuedAt(0, 120),    valuedAt(150, 190), valuedAt(0, 60),
                                  valuedAt(-100, 240)};
  for (ReviewedMove& move : moves) move.judgement = judge(move);
  CHECK(keyMoments(moves) == std::vector<std::size_t>{1, 4, 6});
}

TEST_CASE("A piece hung in a won position is pointed out", "[coach]") {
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

TEST_CASE("So is a queen thrown away when behind, but not a sacrifice that mates", "[coach]") {
  CHECK(reviewOfMove("r1bqkbnr/p1pp1ppp/p7/4n3/4P3/8/PPPP1PPP/RNBQK2R w KQkq -", "Qf3").judgement >=
        Judgement::Mistake);
  CHECK_FALSE(
      reviewOfMove("1r4n1/p6k/1pQ1N1p1/2p1P2p/4P3/4BP1P/PPP3P1/3RK2R w - -", "Rd8").judgement);
}

TEST_CASE("A stalemate given away is told before the mate that was missed", "[coach]") {
  const ReviewedMove move = reviewOfMove("7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6");
  CHECK(present(move.reason).kind == ReasonKind::AllowsStalemate);
}

const std::vector<std::string> kSavedScholar{"1;g8f6;31999;9;g7g6 h5f3;blunder;allows-mate;h5f7",
                                             "1;a2a3;700;31999;h5f7;blunder;missed-mate;h5f7",
                                             "1;c6d4;31999;700;f6h5;blunder;allows-mate;h5f7"};

PgnGame scholarsGame() {
  return readGame(
      "[FEN \"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3\"]\n"
      "3... Nf6 $5 {Mine.} 4. a3 {[%eval 9.00]} Nd4 *");
}

Record mainLineOf(const PgnGame& game) { return game.tree.recordTo(game.tree.endOfLine(kRoot)); }

TEST_CASE("A saved review comes back as it was, and only for its own moves", "[coach]") {
  const Record record = mainLineOf(scholarsGame());
  const auto review = restoreReview(record.plies(), kSavedScholar);
  REQUIRE(review);
  for (std::size_t i = 0; i < review->size(); ++i) {
    CHECK(saveReviewedMove((*review)[i]) == kSavedScholar[i]);
  }
  for (const char* damaged : {"", "2;g8f6;0;9;g7g6;;;", "1;g8h6;0;9;g7g6;;;", "1;g8f6;x;9;g7g6;;;",
                              "1;g8f6;0;9;;;;", "1;g8f6;0;9;g7g4;;;", "1;g8f6;0;9;g7g6;awful;;",
                              "1;g8f6;0;9;g7g6;blunder;allows-mate;a2a3"}) {
    CAPTURE(damaged);
    std::vector<std::string> saved = kSavedScholar;
    saved[0] = damaged;
    CHECK(failsWith(restoreReview(record.plies(), saved), cause::kBadSavedReview));
  }
  CHECK(failsWith(restoreReview(record.plies(), std::span(kSavedScholar).first(2)),
                  cause::kBadSavedReview));
}

TEST_CASE("Annotations take nothing out, do not lengthen the game, and are added once", "[coach]") {
  PgnGame game = scholarsGame();
  const auto review = *restoreReview(mainLineOf(game).plies(), kSavedScholar);
  annotateWithReview(english(), game, review);
  CHECK(
      movetextOf(game) ==
      "3... Nf6 $5 { [%eval #1] Blunder. Nf6 allows mate in 1: Qxf7#. g6 was best. Mine. } "
      "(3... g6 4. Qf3) 4. a3 $4 { [%eval 9.00] Blunder. a3 misses mate in 1: Qxf7#. } "
      "(4. Qxf7#) 4... Nd4 $4 { [%eval #1] Blunder. Nd4 allows mate in 1: Qxf7#. Nxh5 was best. } "
      "(4... Nxh5) (4... Nd4 5. Qxf7#) *");
  CHECK(game.tags.valueOr("WhiteAccuracy") == "0.5");

  PgnGame again = readGame(writePgn(game));
  annotateWithReview(inKorean(), again, review);
  CHECK(writePgn(again) == writePgn(game));
}

}  // namespace
}  // namespace malpan
