#include "study/packed_puzzle.hpp"

#include "study/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("A packed position comes back, with its rights", "[puzzle]") {
  forRandomPositions(RuleSet::Standard, 2, [](const Position& position) {
    REQUIRE(unpackPuzzle(*packPuzzle(Record(position)))->start().repeats(position));
  });
}

TEST_CASE("Its moves come back, and a text that is cut or runs on is refused", "[puzzle]") {
  const Record record =
      gameOf(RuleSet::Standard, "r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6", "exd6 Kd7 bxa8=N Kxd6 O-O")
          .record();
  const std::string text = *packPuzzle(record);
  CHECK(unpackPuzzle(text)->moves() == record.moves());
  for (const std::string& other :
       {text.substr(0, text.size() - 1), text + "A", "?" + text.substr(1), std::string()}) {
    CHECK(failsWith(unpackPuzzle(other), cause::kBadPuzzle));
  }
  CHECK(failsWith(packPuzzle(gameOf(RuleSet::KingCapture).record()), cause::kBadPuzzle));
}

}  // namespace
}  // namespace malpan
