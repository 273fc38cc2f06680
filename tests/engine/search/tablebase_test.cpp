#include "search/tablebase.hpp"

#include "notation/move_writer.hpp"
#include "search/searcher.hpp"
#include "support.hpp"

namespace malpan {
namespace {

constexpr Limits kOnePly{.depth = 1};

std::optional<int> mateOf(std::string_view fen) {
  return movesToMate(searchOf(gameOf(RuleSet::Standard, fen), kOnePly).lines[0].value);
}

TEST_CASE("The longest mates are as long as theory says, and their lines mate", "[tablebase]") {
  const std::vector<std::pair<std::string_view, int>> longest{
      {"8/8/8/5k2/8/8/1Q6/K7 w - -", 10}, {"8/8/8/8/8/2k5/1R6/K7 w - -", 16},
      {"7k/6r1/5K2/8/8/8/8/8 b - -", 16}, {"8/8/8/8/1Bk5/8/8/K2B4 w - -", 19},
      {"8/8/8/8/8/8/2k5/KNB5 w - -", 33}, {"5bnk/5K2/8/8/8/8/8/8 b - -", 33}};
  Searcher searcher(1);
  for (const auto& [fen, moves] : longest) {
    CAPTURE(fen);
    const PvLine line = searcher.search({.start = positionOf(fen), .limits = kOnePly}).lines[0];
    CHECK(movesToMate(line.value) == moves);
    CHECK(std::ssize(line.moves) == 2 * moves - 1);
    Game game = gameOf(RuleSet::Standard, fen);
    for (const Move move : line.moves) play(game, writeUci(move, RuleSet::Standard));
    CHECK(contains(outcomeOf(game), "checkmate"));
  }
}

TEST_CASE("The bare king holds out longest, and takes a piece or a draw when it can",
          "[tablebase]") {
  CHECK(mateOf("8/8/8/8/8/2k5/8/KR6 b - -") < -10);
  CHECK(bestMoveOf(gameOf(RuleSet::Standard, "8/8/8/8/3R4/2k5/8/K7 b - -"), kOnePly) == "Kxd4");
  // The mate in 16 takes 31 plies.
  CHECK(mateOf("8/8/8/8/8/2k5/1R6/K7 w - - 69 90") == 16);
  CHECK_FALSE(mateOf("8/8/8/8/8/2k5/1R6/K7 w - - 70 90"));
}

TEST_CASE("A mate is not promised past a third repetition", "[tablebase]") {
  const std::string_view fen = "8/8/8/4k3/8/8/8/KR6 w - -";
  const std::string twice = "Rb2 Ke4 Rb1 Ke5 Rb2 Ke4";
  const auto valueAfter = [fen](const std::string& moves) {
    return searchOf(gameOf(RuleSet::Standard, fen, moves), {.depth = 4}).lines[0].value;
  };
  CHECK(isLoss(valueAfter("Rb2 Ke4 Rb1")));
  CHECK(valueAfter(twice + " Rb1") == kDraw);
  CHECK(isWin(valueAfter(twice + " Rb1 Kd4")));
}

TEST_CASE("A tablebase knows only its own ending, and only the mates that it has reached",
          "[tablebase]") {
  const Position position = positionOf("k7/8/1K6/8/8/8/8/2R5 w - -");
  const auto lengthAfter = [](const Tablebase& table, const Position& from, const char* move) {
    return table.lineOf(from, moveOf(from, move)).value_or(PvLine{}).moves.size();
  };
  Tablebase tablebase;
  REQUIRE(tablebase.extendFor(position));
  CHECK(lengthAfter(tablebase, position, "Rc8") == 1);
  CHECK(lengthAfter(tablebase, position, "Rc2") == 0);
  while (tablebase.extendFor(position)) {
  }
  CHECK(lengthAfter(tablebase, position, "Rc2") == 5);
  CHECK(lengthAfter(tablebase, positionOf("k7/8/1K6/8/8/8/8/2Q5 w - -"), "Qc8") == 0);
  // Stalemate.
  CHECK(lengthAfter(tablebase, positionOf("k7/2R5/1K6/8/8/8/8/8 w - -"), "Rb7") == 0);

  for (const char* fen : {"k7/8/1K6/8/8/8/8/2RR4 w - -", "k7/8/1K6/8/8/8/P7/2R5 w - -",
                          "k7/8/1K6/8/8/8/8/2B1B3 w - -", "kn6/8/1K6/8/8/8/8/2R5 w - -"}) {
    CHECK_FALSE(Tablebase().extendFor(positionOf(fen)));
  }
  CHECK_FALSE(
      Tablebase().extendFor(positionOf("k7/8/1K6/8/8/8/8/2R5 w - -", RuleSet::KingCapture)));
}

TEST_CASE("A search that had no time for the tablebase gains from it when resumed", "[tablebase]") {
  Searcher searcher(1);
  SearchRequest request{.start = positionOf("8/8/8/8/8/2k5/1R6/K7 w - -"),
                        .limits = {.moveTime = Milliseconds(1)},
                        .resumes = true};
  CHECK_FALSE(isWin(searcher.search(request).lines[0].value));
  request.limits = {.depth = 3};
  CHECK(movesToMate(searcher.search(request).lines[0].value) == 16);
}

TEST_CASE("Levels 1 to 9 do without the tablebase, even one that is at hand", "[tablebase]") {
  Searcher searcher(1);
  SearchRequest request{.start = positionOf("8/8/8/8/8/2k5/1R6/K7 w - -"), .limits = {.depth = 4}};
  for (const int level : {10, 9}) {
    request.level = *Level::numbered(level);
    CHECK(isWin(searcher.search(request).lines[0].value) == (level == 10));
  }
}

}  // namespace
}  // namespace malpan
