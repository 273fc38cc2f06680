#include "search/evaluation.hpp"

#include <cstdlib>

#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Position withColoursSwapped(const Position& position) {
  Setup setup{.turn = opponentOf(position.sideToMove())};
  for (const Square from : position.board().occupied()) {
    const Piece piece = position.board().placedAt(from).piece;
    setup.board.put(Square(from.index() ^ 56), {opponentOf(piece.side()), piece.kind()});
  }
  return validate(setup, position.rules())->position;
}

TEST_CASE("The evaluation favours neither colour", "[search]") {
  for (const RuleSet rules : kRuleSets) {
    int wrong = 0;
    forRandomPositions(rules, 6, [&](const Position& position) {
      if (countMoves(position) == 0) return;
      if (evaluate(position) != evaluate(withColoursSwapped(position))) ++wrong;
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("In King Capture a pawn is no better for being near the last rank", "[search]") {
  const auto withPawnOn = [](const std::string& scores, RuleSet rules) {
    return evaluate(positionOf(scores + "/8/6r1/R7/7K w - -", rules));
  };
  const std::string fifth = "7k/8/8/1P6";
  const std::string seventh = "7k/1P6/8/8";
  CHECK(withPawnOn(seventh, RuleSet::Standard) > withPawnOn(fifth, RuleSet::Standard) + 50);
  CHECK(withPawnOn(seventh, RuleSet::KingCapture) == withPawnOn(fifth, RuleSet::KingCapture));
}

TEST_CASE("Material that cannot win is worth little", "[search]") {
  CHECK(std::abs(evaluate(positionOf("7k/8/8/8/8/8/8/KNN5 w - -"))) < 60);
  CHECK(std::abs(evaluate(positionOf("7k/8/8/8/8/8/PP6/K7 w - -", RuleSet::KingCapture))) < 60);
}

}  // namespace
}  // namespace malpan
