#include <set>

#include "rules/move_list.hpp"
#include "search/move_picker.hpp"
#include "search/see.hpp"
#include "search/time_manager.hpp"
#include "search/transposition_table.hpp"
#include "search/wdl.hpp"
#include "support.hpp"

namespace malpan {
namespace {

TEST_CASE("Keys that follow the moves equal keys made from scratch", "[search]") {
  for (const RuleSet rules : kRuleSets) {
    int wrong = 0;
    forRandomPositions(rules, 4, [&](const Position& position) {
      const Zobrist zobrist(position);
      for (const Move move : MoveList(position)) {
        const Position next = position.after(move);
        if (zobrist.after(position, move, next) != Zobrist(next)) ++wrong;
      }
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("A key tells apart the turn, the rights and the rules, but not the counters",
          "[search]") {
  const auto keyOf = [](const std::string& rest, RuleSet rules = RuleSet::Standard) {
    return Zobrist(positionOf("r3k3/8/8/3pP3/8/8/8/4K2R " + rest, rules)).key();
  };
  const std::set<Key> keys{keyOf("w - -"), keyOf("b - -"),  keyOf("w K -"),
                           keyOf("w q -"), keyOf("w - d6"), keyOf("w - -", RuleSet::KingCapture)};
  CHECK(keys.size() == 6);
  CHECK(keyOf("w - - 30 60") == keyOf("w - -"));
}

TEST_CASE("An exchange is worth what best play on its square leaves", "[search]") {
  const auto checkGain = [](std::string_view fen, std::string_view text, Centipawns gain) {
    CAPTURE(fen, text);
    const Position position = positionOf(fen);
    CHECK(seeAtLeast(position, moveOf(position, text), gain));
    CHECK_FALSE(seeAtLeast(position, moveOf(position, text), gain + 1));
  };
  checkGain("k7/8/8/3p4/8/8/8/K2R4 w - -", "Rxd5", 100);
  checkGain("k7/8/4p3/3p4/8/8/8/K2R4 w - -", "Rxd5", -400);
  checkGain("k2r4/8/8/3p4/8/8/3R4/K2R4 w - -", "Rxd5", 100);
  checkGain("k2r4/3r4/8/3p4/8/8/3R4/K2R4 w - -", "Rxd5", -400);
  checkGain("8/8/4k3/3p4/8/8/3R4/K2R4 w - -", "Rxd5", 100);
  checkGain("k7/8/4p3/8/8/2N5/8/K7 w - -", "Nd5", -320);
  checkGain("k7/8/8/3pP3/8/8/8/K7 w - d6", "exd6", 100);
  checkGain("k6r/4P3/8/8/8/8/8/K7 w - -", "e8=Q", -100);
}

TEST_CASE("The picker hands out every legal move once, whatever the table says", "[search]") {
  const auto history = std::make_unique<History>();
  for (const RuleSet rules : kRuleSets) {
    int wrong = 0;
    Move stranger = kNoMove;
    forRandomPositions(rules, 4, [&](const Position& position) {
      Threats threats;
      findThreats(position, threats);
      MovePicker picker(position, *history,
                        {.ttMove = stranger, .killer = stranger, .threats = &threats},
                        MovePicker::Scope::AllMoves);
      std::vector<Move> picked;
      for (Move move = picker.next(); move != kNoMove; move = picker.next()) picked.push_back(move);
      const MoveList legal(position);
      if (!std::ranges::is_permutation(picked, legal)) ++wrong;
      if (position.sideToMove() == Side::White && !picked.empty()) stranger = picked.back();
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("The table keeps a mate's distance from its position, not from the root", "[search]") {
  TranspositionTable table(1);
  table.clear();
  table.store(42, 3, {.value = mateAt(8), .depth = 5, .bound = Bound::Exact});
  CHECK(table.probe(42, 1).value == mateAt(6));
  CHECK_FALSE(table.probe(43, 1).isHit());
  table.clear();
  CHECK_FALSE(table.probe(42, 1).isHit());
}

TEST_CASE("A lead of one pawn wins half the time", "[search]") {
  const Board full = Board::starting();
  const Board bare = positionOf("k7/8/8/8/8/8/P7/K7 w - -").board();
  CHECK(wdlOf(100, full) == Wdl{500, 500, 0});
  CHECK(wdlOf(-100, bare) == Wdl{0, 500, 500});
  CHECK(wdlOf(0, full) == Wdl{20, 960, 20});
  CHECK(wdlOf(0, bare) == Wdl{4, 992, 4});
  CHECK(wdlOf(mateAt(9), full) == Wdl{1000, 0, 0});
}

TEST_CASE("No move is allowed the whole clock", "[search]") {
  using namespace std::chrono_literals;
  for (const Milliseconds remaining : {10ms, 900ms, 60'000ms}) {
    for (const Clock& clock :
         {Clock{.remaining = remaining}, Clock{.remaining = remaining, .increment = 30'000ms},
          Clock{.remaining = remaining, .movesToGo = 1}}) {
      const TimeLimits times = timeLimitsFor(clock);
      CHECK(times.soft <= times.hard);
      CHECK(times.hard < remaining);
    }
  }
  CHECK(timeLimitsFor({.remaining = 60s, .increment = 2s}).soft > timeLimitsFor({60s}).soft);
  CHECK(timeLimitsFor({.remaining = 60s, .movesToGo = 2}).soft > timeLimitsFor({60s}).soft);
}

}  // namespace
}  // namespace malpan
