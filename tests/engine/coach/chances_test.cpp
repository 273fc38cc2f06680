#include "coach/chances.hpp"

#include <cmath>

#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Win% and a move's accuracy have their published values", "[coach]") {
  CHECK(inTenths(winChance(0)) == 500);
  CHECK(std::abs(winChance(100) - 59.10) < 0.005);
  CHECK(std::abs(winChance(300) - 75.11) < 0.005);
  CHECK(std::abs(winChance(-300) - 24.89) < 0.005);
  CHECK(winChance(mateAt(1)) == winChance(1000));
  CHECK(moveAccuracy(0) == 100);
  CHECK(inTenths(moveAccuracy(5)) == 808);
  CHECK(inTenths(moveAccuracy(20)) == 410);
  CHECK(moveAccuracy(95) == 0);
}

TEST_CASE("A game's accuracy is between a weighted and a harmonic mean", "[coach]") {
  // The weighted mean is 62.5 and the harmonic mean 66.67.
  const std::vector<WeightedMove> moves{{100, 1}, {50, 3}};
  CHECK(inTenths(gameAccuracy(moves)) == 646);
}

TEST_CASE("Sharpness is the spread of Win% up to a move, within bounds", "[coach]") {
  const std::vector<Percent> brief{50, 50, 60, 5};
  CHECK(volatilityAt(brief, 0) == 0.5);
  CHECK(volatilityAt(brief, 1) == 5);
  CHECK(volatilityAt(brief, 2) == 12);

  // Forty plies have a window of four.
  std::vector<Percent> longer(41, 50);
  longer[2] = longer[3] = 56;
  CHECK(volatilityAt(longer, 0) == 3);
  CHECK(volatilityAt(longer, 4) == 3);
  CHECK(volatilityAt(longer, 6) == 0.5);
}

}  // namespace
}  // namespace malpan
