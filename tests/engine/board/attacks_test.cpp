#include "board/attacks.hpp"

#include "board/rays.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Slider tables agree with walking the rays for every set of blockers", "[board]") {
  int checked = 0;
  int wrong = 0;
  for (const Square from : kAllSquares) {
    forEachSubset(blockerSquares(from, kStraightSteps), [&](Bitboard occupied) {
      ++checked;
      if (straightAttacks(from, occupied) != walkRays(from, kStraightSteps, occupied)) ++wrong;
    });
    forEachSubset(blockerSquares(from, kDiagonalSteps), [&](Bitboard occupied) {
      ++checked;
      if (diagonalAttacks(from, occupied) != walkRays(from, kDiagonalSteps, occupied)) ++wrong;
    });
  }
  CHECK(checked == 107'648);
  CHECK(wrong == 0);
}

TEST_CASE("Attacks do not wrap round the edge of the board", "[board]") {
  CHECK(names(knightAttacks(square("h1"))) == "f2 g3");
  CHECK(names(kingAttacks(square("a8"))) == "a7 b7 b8");
  CHECK(names(pawnAttacks(Side::White, square("a2") | square("h2"))) == "b3 g3");
  CHECK(names(pawnAttacks(Side::Black, square("a7") | square("h7"))) == "b6 g6");
}

TEST_CASE("A slider attacks the first piece in its way and nothing behind it", "[board]") {
  CHECK(names(straightAttacks(square("a1"), square("a3") | square("c1"))) == "b1 c1 a2 a3");
  CHECK(names(diagonalAttacks(square("c1"), square("e3"))) == "b2 d2 a3 e3");
}

}  // namespace
}  // namespace malpan
