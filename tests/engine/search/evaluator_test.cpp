#include "search/evaluator.hpp"

#include <memory>

#include "cli/built_in_network.hpp"
#include "search/endgame.hpp"
#include "search/evaluation.hpp"
#include "search/searcher.hpp"
#include "support.hpp"

namespace malpan {
namespace {

Centipawns byNetwork(const Position& position) {
  const auto evaluator = std::make_unique<Evaluator>();
  evaluator->begin(builtInNetwork().get(), position);
  return evaluator->evaluate(0);
}

TEST_CASE("The network knows what the pieces are worth", "[network]") {
  const auto without = [](const std::string& firstRank) {
    return byNetwork(positionOf(firstRank + "/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -"));
  };
  CHECK(std::abs(without("rnbqkbnr")) < 80);
  CHECK(without("r1bqkbnr") > 300);
  CHECK(without("rnb1kbnr") > without("r1bqkbnr"));
  CHECK(without("r1b1kbnr") > without("rnb1kbnr"));
  CHECK(without("2b1kbnr") > without("r1b1kbnr"));
  CHECK(without("4k2r") > without("2b1kbnr") + 500);
  CHECK(present(knownEnding(positionOf("4k3/8/8/8/8/8/PPPPPPPP/RNBQKBNR w - -"))) >
        without("4k2r") + 300);
}

TEST_CASE("The rules overrule the network in King Capture and bare endings", "[network]") {
  const Position kingCapture = positionOf("8/1P6/8/8/8/8/5k2/K7 w - -", RuleSet::KingCapture);
  CHECK(byNetwork(kingCapture) == evaluate(kingCapture));
  CHECK(std::abs(byNetwork(positionOf("7k/8/8/8/8/8/8/KNN5 w - -"))) < 60);
  CHECK(byNetwork(positionOf(kKiwipete)) != evaluate(positionOf(kKiwipete)));
}

TEST_CASE("A position is worth the same by any path, with plies skipped or not", "[network]") {
  const auto evaluator = std::make_unique<Evaluator>();
  const Position root = positionOf(kKiwipete);
  evaluator->begin(builtInNetwork().get(), root);
  for (const char* line : {"O-O O-O-O a4 bxa3", "O-O hxg2 a4 gxf1=N", "Kd1 Bxe2", "O-O hxg2"}) {
    const Game game = gameOf(RuleSet::Standard, kKiwipete, line);
    int ply = 0;
    for (const Ply& played : game.record().plies()) evaluator->visit(ply++, played.position);
    evaluator->visit(ply, game.position());
    CHECK(evaluator->evaluate(ply) == byNetwork(game.position()));
  }
}

TEST_CASE("Levels 1 to 9 are the same without the network, and the others are not", "[network]") {
  Searcher with(1, builtInNetwork().get());
  Searcher without(1);
  for (int level = Level::kLowest; level <= Level::kHighest; ++level) {
    CAPTURE(level);
    const SearchRequest request{.start = positionOf(kKiwipete),
                                .limits = {.nodes = 5000},
                                .level = *Level::numbered(level)};
    const bool same = with.search(request).lines[0].value == without.search(request).lines[0].value;
    CHECK(same == (level <= 9));
  }
}

TEST_CASE("With the network, won endings are won", "[network]") {
  for (const char* fen :
       {"8/8/8/4k3/8/8/8/K2Q4 w - -", "8/8/8/3k4/8/8/8/K6R w - -", "8/1R6/8/8/5k1K/8/8/8 w - -",
        "8/8/8/4k3/8/8/8/KBB5 w - -", "4k3/8/8/8/8/8/4P3/4K3 w - -"}) {
    CAPTURE(fen);
    Game game = gameOf(RuleSet::Standard, fen);
    while (!game.outcome() && game.claims().empty()) {
      const bool attacks = game.position().sideToMove() == Side::White;
      play(game, bestMoveOf(game, {.nodes = attacks ? 30'000 : 5000}));
    }
    CHECK(outcomeOf(game) == "white checkmate");
  }
}

}  // namespace
}  // namespace malpan
