#include "rules/move_list.hpp"
#include "study/packed_puzzle.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

bool checkPuzzle(std::string_view input) {
  const Result<Record> record = unpackPuzzle(input);
  if (!record) {
    expectClear(record.error());
    return false;
  }
  expect(*packPuzzle(*record) == input, "a puzzle has one text");
  return true;
}

}  // namespace

Target puzzleTarget() {
  Target target{.name = "puzzle", .check = checkPuzzle, .seeds = {}};
  for (const Position& position : awkwardPositions()) {
    if (position.rules() != RuleSet::Standard) continue;
    Record record(position);
    while (record.plies().size() < 5 && countMoves(record.current()) > 0) {
      record.play(*MoveList(record.current()).begin());
    }
    target.seeds.push_back(*packPuzzle(record));
  }
  return target;
}

}  // namespace malpan::fuzz
