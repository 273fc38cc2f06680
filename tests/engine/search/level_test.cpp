#include "search/level.hpp"

#include <set>

#include "search/causes.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// Keeps the high levels' tests short. It is above what any level with oversights uses.
constexpr Limits kCapped{.nodes = 20'000};

std::set<std::string> choicesOf(const Game& game, int level, int seeds) {
  std::set<std::string> choices;
  for (int seed = 0; seed < seeds; ++seed) choices.insert(bestMoveOf(game, kCapped, level, seed));
  return choices;
}

/// The level has White, against a full-strength defence, and a draw is claimed as soon as it can
/// be.
std::string endingOf(RuleSet rules, std::string_view fen, int level) {
  Game game = gameOf(rules, fen);
  while (!game.outcome() && game.claims().empty()) {
    const bool attacks = game.position().sideToMove() == Side::White;
    play(game, attacks ? bestMoveOf(game, {}, level) : bestMoveOf(game, {.nodes = 3000}));
  }
  return outcomeOf(game);
}

TEST_CASE("Levels run from 1 to 12", "[level]") {
  CHECK(failsWith(Level::numbered(0), cause::kBadLevel));
  CHECK(failsWith(Level::numbered(13), cause::kBadLevel));
  CHECK(Level::numbered(1)->stepped(-1).number() == 1);
  CHECK(Level::numbered(12)->stepped(1).number() == 12);
}

TEST_CASE("A level repeats for its seed, whatever was searched in between", "[level]") {
  const Game game = gameOf(RuleSet::Standard, kKiwipete);
  for (const int level : {1, 4, 7, 9}) {
    const SearchReport first = searchOf(game, {}, level, 5);
    searchOf(game, {.depth = 5});
    const SearchReport second = searchOf(game, {}, level, 5);
    CHECK(first.lines[0].moves == second.lines[0].moves);
    CHECK(first.nodes == second.nodes);
  }
}

TEST_CASE("Every level varies its first move", "[level]") {
  for (int level = Level::kLowest; level <= Level::kHighest; ++level) {
    CAPTURE(level);
    CHECK(choicesOf(gameOf(RuleSet::Standard), level, 8).size() > 1);
  }
}

TEST_CASE("From level 3 it recaptures", "[level]") {
  const std::vector<std::pair<std::string, std::set<std::string>>> cases{
      {"e4 d5 exd5 Qxd5 Nc3 Qxd2", {"Bxd2", "Qxd2", "Kxd2"}},
      {"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", {"bxc6", "dxc6"}},
      {"d4 e5 dxe5 d6 exd6 Qxd6 Qxd6", {"Bxd6", "cxd6"}},
      {"d4 d5 Nf3 Bg4 c3 Bxf3", {"exf3", "gxf3"}}};
  for (int level = 3; level <= 9; ++level) {
    for (const auto& each : cases) {
      for (const std::string& rootMove :
           choicesOf(gameOf(RuleSet::Standard, "", each.first), level, 8)) {
        CAPTURE(level, each.first, rootMove);
        CHECK(each.second.count(rootMove) == 1);
      }
    }
  }
}

TEST_CASE("The lowest level sometimes overlooks a free piece, and mostly does not", "[level]") {
  const Game game = gameOf(RuleSet::Standard, "", "d4 e6 a3 Qg5");
  int taken = 0;
  for (int seed = 0; seed < 60; ++seed) taken += bestMoveOf(game, {}, 1, seed) == "Bxg5" ? 1 : 0;
  CHECK(taken > 30);
  CHECK(taken < 60);
}

TEST_CASE("From level 3 it mates with a queen, and from level 5 with a rook", "[level]") {
  for (const RuleSet rules : {RuleSet::Standard, RuleSet::KingCapture}) {
    CHECK(endingOf(rules, "8/8/8/3k4/8/8/8/K6R w - -", 5) == "white checkmate");
    CHECK(endingOf(rules, "8/8/8/4k3/8/8/8/K2Q4 w - -", 3) == "white checkmate");
  }
}

TEST_CASE("In King Capture every level takes a hanging king, and guards its own", "[level]") {
  const Game hanging = gameOf(RuleSet::KingCapture, "", "e4 f6 Qh5 a6");
  const Game checked = gameOf(RuleSet::KingCapture, "", "e4 f6 Qh5");
  const Game pinned = gameOf(RuleSet::KingCapture, "k3r3/8/8/8/3r4/8/4N3/4K3 w - -");
  for (int level = Level::kLowest; level <= Level::kHighest; ++level) {
    CAPTURE(level);
    const int seeds = level <= 6 ? 12 : 1;
    CHECK(choicesOf(hanging, level, seeds) == std::set<std::string>{"Qxe8#"});
    CHECK(choicesOf(checked, level, seeds) == std::set<std::string>{"g6"});
    for (const std::string& rootMove : choicesOf(pinned, level, seeds)) CHECK(rootMove[0] == 'K');
  }
}

TEST_CASE("A level that is far behind still takes what it can", "[level]") {
  const Game lost = gameOf(RuleSet::Standard, "rnb1kbnr/pppppppp/8/8/3q4/4P3/PPP2PPP/6K1 w kq -");
  for (int level = 3; level <= 9; ++level) {
    CHECK(choicesOf(lost, level, 4) == std::set<std::string>{"exd4"});
  }
}

}  // namespace
}  // namespace malpan
