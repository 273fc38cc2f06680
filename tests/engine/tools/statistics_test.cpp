#include "tools/match/statistics.hpp"

#include <cmath>

#include "support.hpp"

namespace malpan {
namespace {

MatchScore scoreOf(int bothWon, int split, int bothLost) {
  MatchScore score;
  for (int i = 0; i < bothWon; ++i) score.addPair(GameScore::Win, GameScore::Win);
  for (int i = 0; i < split; ++i) score.addPair(GameScore::Win, GameScore::Loss);
  for (int i = 0; i < bothLost; ++i) score.addPair(GameScore::Loss, GameScore::Loss);
  return score;
}

TEST_CASE("Elo and its interval follow from the pairs", "[match]") {
  // A share of 0.75, whose standard error is sqrt(0.75 * 0.25 / 1000).
  const EloEstimate estimate = scoreOf(750, 0, 250).elo();
  CHECK(std::lround(estimate.elo) == 191);
  CHECK(std::lround(estimate.low) == 167);
  CHECK(std::lround(estimate.high) == 217);
  CHECK(scoreOf(500, 500, 0).elo().low > estimate.low);
}

TEST_CASE("A few equal results are not taken for certainty", "[match]") {
  CHECK(scoreOf(0, 2, 0).elo().high > 100);
  CHECK(std::isinf(scoreOf(3, 0, 0).elo().high));
  CHECK(scoreOf(2, 0, 0).verdict({.elo0 = 0, .elo1 = 10}) == SprtVerdict::Open);
}

TEST_CASE("The sequential test is wrong about one time in twenty", "[match]") {
  const Sprt test{.elo0 = 0, .elo1 = 70};
  Random random(1);
  const auto wrongVerdicts = [&](int winPercent, SprtVerdict right) {
    const auto game = [&] {
      return random.below(100) < winPercent ? GameScore::Win : GameScore::Loss;
    };
    int wrong = 0;
    for (int match = 0; match < 400; ++match) {
      MatchScore score;
      while (score.verdict(test) == SprtVerdict::Open) score.addPair(game(), game());
      if (score.verdict(test) != right) ++wrong;
    }
    return wrong;
  };
  for (const int wrong :
       {wrongVerdicts(50, SprtVerdict::Elo0), wrongVerdicts(60, SprtVerdict::Elo1)}) {
    CHECK(wrong > 5);
    CHECK(wrong < 36);
  }
}

}  // namespace
}  // namespace malpan
