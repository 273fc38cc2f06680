#include "coach/reviewing.hpp"

namespace malpan {
namespace {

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
  CHECK(judge(valuedAt(-1500, mateAt(1))) == Judgement::Mistake);
  CHECK(judge(valuedAt(-1500, mateAt(3))) == Judgement::Inaccuracy);
  CHECK_FALSE(judge(valuedAt(-1500, mateAt(15))));
  CHECK(judge(valuedAt(matedAt(6), mateAt(1))) == Judgement::Mistake);
  CHECK_FALSE(judge(valuedAt(matedAt(8), mateAt(3))));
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

TEST_CASE("Book excuses an inaccuracy, and no more", "[coach]") {
  for (const Centipawns reply : {55, 111}) {
    ReviewedMove move = valuedAt(0, reply);
    move.book = true;
    CHECK(judge(move) == (reply == 55 ? std::nullopt : std::optional(Judgement::Mistake)));
  }
}

TEST_CASE("Key moments are the errors that changed the result, then the largest", "[coach]") {
  std::vector<ReviewedMove> moves{valuedAt(900, -250), valuedAt(0, 210),   valuedAt(0, 0),
                                  valuedAt(0, 120),    valuedAt(150, 190), valuedAt(0, 60),
                                  valuedAt(-100, 240)};
  for (ReviewedMove& move : moves) move.judgement = judge(move);
  CHECK(keyMoments(moves) == std::vector<std::size_t>{1, 4, 6});
}

}  // namespace
}  // namespace malpan
