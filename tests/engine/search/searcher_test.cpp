#include "search/searcher.hpp"

#include <algorithm>

#include "rules/move_list.hpp"
#include "support.hpp"

namespace malpan {
namespace {

constexpr Limits kBrief{.nodes = 30'000};

Centipawns valueOf(const Game& game) { return searchOf(game, kBrief).lines[0].value; }

bool isPlayable(Position position, const PvLine& line) {
  for (const Move move : line.moves) {
    const MoveList legal(position);
    if (std::ranges::find(legal, move) == legal.end()) return false;
    position = position.after(move);
  }
  return !line.moves.empty();
}

TEST_CASE("A search is resumed only for the position that it was about", "[search]") {
  Searcher searcher(2);
  SearchRequest request{.start = positionOf(kStartFen), .limits = {.depth = 5}, .lines = 2};
  searcher.search(request);
  const auto depthsHeard = [&] {
    std::vector<int> depths;
    searcher.search(request, {.onDepth = [&](const SearchReport& report) {
                      depths.push_back(report.depth);
                      return true;
                    }});
    return depths;
  };
  request.resumes = true;
  request.limits.depth = 7;
  CHECK(depthsHeard() == std::vector{6, 7});
  request.moves = {moveOf(request.start, "e4")};
  CHECK(depthsHeard().size() == 7);
}

TEST_CASE("A search in slices gets as deep as a whole one, in about as many nodes", "[search]") {
  std::uint64_t whole = 0;
  std::uint64_t sliced = 0;
  for (const std::string_view fen : {kStartFen, kKiwipete}) {
    Searcher searcher(2);
    SearchRequest request{.start = positionOf(fen), .limits = {.depth = 12}, .lines = 3};
    whole += searcher.search(request).nodes;
    searcher.forget();
    request.resumes = true;
    // No slice is shorter than this.
    request.limits.nodes = 8192;
    SearchReport report;
    for (; report.depth < 12; sliced += report.nodes) report = searcher.search(request);
    for (const PvLine& line : report.lines) CHECK(isPlayable(request.start, line));
  }
  CHECK(whole > 160'000);
  CHECK(sliced < whole * 5 / 4);
}

TEST_CASE("Time limits wait for the end of pondering", "[search]") {
  Searcher searcher(1);
  std::uint64_t heard = 0;
  const auto onProgress = [&heard](std::uint64_t nodes) { return (heard = nodes) > 0; };
  const SearchReport report = searcher.search(
      {.start = positionOf(kKiwipete), .limits = {.clock = Clock{.remaining = Milliseconds(0)}}},
      {.onProgress = onProgress, .isPondering = [&heard] { return heard < 30'000; }});
  CHECK(report.nodes >= 30'000);
  CHECK(report.nodes < 32'000);
}

TEST_CASE("Mates are found and counted in moves, for either side", "[search]") {
  const std::string_view smothered = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - -";
  CHECK(bestMoveOf(gameOf(RuleSet::Standard, smothered), {.depth = 4}) == "Qg8+");
  CHECK(movesToMate(valueOf(gameOf(RuleSet::Standard, smothered))) == 2);
  CHECK(movesToMate(valueOf(gameOf(RuleSet::Standard, smothered, "Qg8"))) == -1);
  CHECK(movesToMate(valueOf(gameOf(RuleSet::Standard, smothered, "Qg8 Rxg8 Nf7"))) == 0);
  CHECK(bestMoveOf(gameOf(RuleSet::Standard, "kbK5/pp6/1P6/8/8/8/8/R7 w - -"), kBrief) == "Ra6");
}

TEST_CASE("With no move to make, there is no best move", "[search]") {
  const Game stalemate = gameOf(RuleSet::Standard, "7k/5Q2/6K1/8/8/8/8/8 b - -");
  CHECK(bestMoveOf(stalemate, kBrief) == "none");
  CHECK(valueOf(stalemate) == kDraw);
  const Game captured = gameOf(RuleSet::KingCapture, "", "e4 f6 Qh5 a6 Qxe8");
  CHECK(bestMoveOf(captured, kBrief) == "none");
  CHECK(valueOf(captured) == matedAt(0));
}

TEST_CASE("Under-promotion and Chess960 castling are searched", "[search]") {
  CHECK(bestMoveOf(gameOf(RuleSet::Standard, "8/2q1P1k1/8/8/8/8/P7/K7 w - -"), kBrief) == "e8=N+");
  CHECK(bestMoveOf(gameOf(RuleSet::Chess960, "4rkr1/4p1p1/8/8/8/8/8/5KR1 w G -"), kBrief) ==
        "O-O#");
}

TEST_CASE("A lost side finds a perpetual check", "[search]") {
  CHECK(valueOf(gameOf(RuleSet::Standard, "6k1/6p1/8/7Q/8/8/qr4PP/7K w - -")) == kDraw);
}

TEST_CASE("The game's own moves count towards a repetition", "[search]") {
  const std::string_view lost = "6nk/8/8/8/8/8/2Q5/KR6 b - -";
  const Game twice = gameOf(RuleSet::Standard, lost, "Nf6 Qd2 Ng8 Qc2 Nf6 Qd2 Ng8 Qc2");
  CHECK(bestMoveOf(twice, kBrief) == "Nf6");
  CHECK(valueOf(twice) == kDraw);
  CHECK(valueOf(gameOf(RuleSet::Standard, lost, "Nf6 Qd2 Ng8 Qc2")) < -500);
}

TEST_CASE("The fifty-move rule draws a won ending, unless a pawn moves or mate comes", "[search]") {
  CHECK(valueOf(gameOf(RuleSet::Standard, "8/8/8/4k3/8/8/8/KR6 w - - 96 90")) == kDraw);
  CHECK(bestMoveOf(gameOf(RuleSet::Standard, "8/8/8/4k3/8/P7/8/KR6 w - - 99 90"), kBrief) == "a4");
  CHECK(valueOf(gameOf(RuleSet::Standard, "7k/8/6K1/8/8/8/8/1R6 w - - 99 90")) == mateAt(1));
}

TEST_CASE("In King Capture it takes a king, even with its own attacked", "[search]") {
  const Game both = gameOf(RuleSet::KingCapture, "4k3/8/8/7Q/8/8/8/r3K3 w - -");
  CHECK(bestMoveOf(both, {.nodes = 1}) == "Qxe8#");
  CHECK(movesToMate(valueOf(both)) == 1);
}

TEST_CASE("In King Capture it guards its king, and sees a win through to the capture", "[search]") {
  const std::string_view pinned = "k3r3/8/8/8/3q4/8/4N3/4K3 w - -";
  CHECK(bestMoveOf(gameOf(RuleSet::KingCapture, pinned), {.depth = 1}) != "Nxd4");
  const SearchReport report = searchOf(gameOf(RuleSet::KingCapture, "", "f3 e5 g4"), kBrief);
  CHECK(movesToMate(report.lines[0].value) == 2);
  CHECK(report.lines[0].moves.size() == 3);
  CHECK(report.lines[0].moves.back().to() == square("e1"));
}

TEST_CASE("In King Capture it does not count on promotion", "[search]") {
  const std::string_view race = "8/1P6/8/8/8/8/5k2/K7 w - -";
  CHECK(valueOf(gameOf(RuleSet::Standard, race)) > 800);
  CHECK(valueOf(gameOf(RuleSet::KingCapture, race)) < 50);
}

TEST_CASE("Several lines are different, playable and in order", "[search]") {
  Searcher searcher(1);
  const Position position = positionOf(kKiwipete);
  const SearchReport report =
      searcher.search({.start = position, .limits = {.depth = 5}, .lines = 4});
  REQUIRE(report.lines.size() == 4);
  for (std::size_t i = 0; i < 4; ++i) {
    CHECK(isPlayable(position, report.lines[i]));
    for (std::size_t j = 0; j < i; ++j) {
      CHECK(report.lines[j].value >= report.lines[i].value);
      CHECK(report.lines[j].moves[0] != report.lines[i].moves[0]);
    }
  }
  const Position cramped = positionOf("k7/8/8/8/8/8/8/6RK b - -");
  CHECK(searcher.search({.start = cramped, .limits = {.depth = 2}, .lines = 9}).lines.size() == 3);
}

TEST_CASE("Limits hold, and a listener hears each depth and can stop the search", "[search]") {
  const Game game = gameOf(RuleSet::Standard, kKiwipete);
  CHECK(searchOf(game, {.nodes = 20'000}).nodes == 20'000);
  CHECK(searchOf(game, {.depth = 3}).depth == 3);
  CHECK(searchOf(game, {.nodes = 1}).depth == 1);

  Searcher searcher(1);
  std::vector<int> depths;
  const auto onDepth = [&depths](const SearchReport& report) {
    depths.push_back(report.depth);
    return report.depth < 4;
  };
  CHECK(searcher.search({.start = game.position()}, {.onDepth = onDepth}).depth == 4);
  CHECK(depths == std::vector{1, 2, 3, 4});
  const auto onProgress = [](std::uint64_t nodes) { return nodes < 10'000; };
  CHECK(searcher.search({.start = game.position()}, {.onProgress = onProgress}).nodes < 12'000);
}

TEST_CASE("A heap of queens does not keep it past its limit", "[search]") {
  const Game game = gameOf(RuleSet::Standard, "kn6/nbq5/8/qqqqqqqq/QQQQQQQQ/8/5QBN/6NK w - -");
  const SearchReport report = searchOf(game, {.nodes = 100});
  CHECK(report.nodes < 10'000);
  CHECK(isPlayable(game.position(), report.lines[0]));
}

TEST_CASE("Whatever the position, the line is playable", "[search]") {
  Searcher searcher(1);
  for (const RuleSet rules : kRuleSets) {
    int wrong = 0;
    forRandomPositions(rules, 2, [&](const Position& position) {
      if (countMoves(position) == 0) return;
      const SearchReport report = searcher.search({.start = position, .limits = {.nodes = 400}});
      if (!isPlayable(position, report.lines[0])) ++wrong;
    });
    CHECK(wrong == 0);
  }
}

}  // namespace
}  // namespace malpan
