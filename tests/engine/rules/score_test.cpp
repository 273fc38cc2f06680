#include "rules/score.hpp"

#include "support.hpp"

namespace malpan {
namespace {

std::vector<double> pointsOf(std::string_view fen) {
  const BySide<Score> scores = scoresOf(positionOf(fen).board());
  return {scores[Side::White].points(), scores[Side::Black].points()};
}

TEST_CASE("Each side starts with 38", "[rules]") {
  CHECK(pointsOf(kStartFen) == std::vector{38.0, 38.0});
  CHECK_FALSE(leaderOf(scoresOf(Board::starting())).has_value());
}

TEST_CASE("King 0, queen 9, rook 5, bishop 3, knight 2.5, pawn 1", "[rules]") {
  CHECK(pointsOf("k7/7r/8/8/8/8/1Q6/K7 w - -") == std::vector{9.0, 5.0});
  CHECK(pointsOf("k7/7n/8/8/8/8/1B6/K7 w - -") == std::vector{3.0, 2.5});
  CHECK(pointsOf("k7/8/8/8/8/8/1P6/K7 w - -") == std::vector{1.0, 0.0});
}

TEST_CASE("Every pawn that shares a file with one of its colour counts half", "[rules]") {
  constexpr std::string_view kCommissioned = "1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2 w - - 0 1";
  CHECK(pointsOf(kCommissioned) == std::vector{19.5, 20.0});
  CHECK(leaderOf(scoresOf(positionOf(kCommissioned).board())) == Side::Black);
  CHECK(pointsOf("4k3/8/8/8/2P5/2P5/2P5/4K3 w - - 0 1") == std::vector{1.5, 0.0});
  CHECK(pointsOf("4k3/2p5/2P5/8/8/8/2P5/4K3 w - - 0 1") == std::vector{1.0, 1.0});
}

}  // namespace
}  // namespace malpan
