#include "search/endgame.hpp"

#include <cstdlib>

#include "cli/built_in_network.hpp"
#include "notation/move_writer.hpp"
#include "search/bitbase.hpp"
#include "search/searcher.hpp"
#include "support.hpp"

namespace malpan {
namespace {

/// The least and the most that the two evaluations make of it, for the side to move.
std::pair<Centipawns, Centipawns> scoresOf(std::string_view fen) {
  const auto scoreBy = [fen](const Network* network) {
    return Searcher(1, network)
        .search({.start = positionOf(fen), .limits = {.nodes = 10'000}})
        .lines[0]
        .value;
  };
  return std::minmax({scoreBy(nullptr), scoreBy(builtInNetwork().get())});
}

bool isDrawn(std::string_view fen, Centipawns within) {
  const auto [least, most] = scoresOf(fen);
  UNSCOPED_INFO(least << " to " << most);
  return least >= -within && most <= within;
}

bool isWinning(std::string_view fen) {
  UNSCOPED_INFO(scoresOf(fen).first);
  return scoresOf(fen).first > 200;
}

TEST_CASE("King and pawn win as many positions as the tablebases say", "[endgame]") {
  BySide<int> wins{};
  for (const Square pawn : kAllSquares - Rank(0) - Rank(7)) {
    for (const Square king : kAllSquares - pawn) {
      for (const Square other : kAllSquares - pawn - king - kingAttacks(king)) {
        for (const Side toMove : kSides) {
          wins[toMove] += static_cast<int>(isWon({Side::White, king, pawn, other, toMove}));
        }
      }
    }
  }
  CHECK(wins[Side::White] == 124'960);
  CHECK(wins[Side::Black] == 97'604);
}

TEST_CASE("The opposition decides king and pawn, for either colour", "[endgame]") {
  CHECK(knownEnding(positionOf("8/4k3/8/4K3/4P3/8/8/8 w - -")) == kDraw);
  CHECK(knownEnding(positionOf("8/4k3/8/4K3/4P3/8/8/8 b - -")) < -400);
  CHECK(knownEnding(positionOf("8/8/8/4p3/4k3/8/4K3/8 b - -")) == kDraw);
  CHECK(knownEnding(positionOf("8/8/8/4p3/4k3/8/4K3/8 w - -")) < -400);
  CHECK(isDrawn("8/4k3/8/4K3/4P3/8/8/8 w - -", 0));
  CHECK_FALSE(knownEnding(positionOf("8/4k3/8/4K3/4P3/8/8/8 b - -", RuleSet::KingCapture)));
}

TEST_CASE("A bare king is lost, and neither evaluation has a say", "[endgame]") {
  const std::string_view hunt = "8/8/8/4k3/8/8/8/KRN5 w - -";
  CHECK(knownEnding(positionOf(hunt)) > 1000);
  const auto reportBy = [hunt](const Network* network) {
    return Searcher(1, network).search({.start = positionOf(hunt), .limits = {.depth = 6}});
  };
  CHECK(reportBy(nullptr).nodes == reportBy(builtInNetwork().get()).nodes);
}

TEST_CASE("A rook's pawn with the wrong bishop does not win against a king in the corner",
          "[endgame]") {
  CHECK(isDrawn("7k/8/8/1B5P/8/8/8/6K1 b - -", 0));
  CHECK(isDrawn("7k/8/8/1p5P/8/3B4/8/6K1 w - -", 40));
  CHECK(isDrawn("6k1/8/8/p7/p7/3b4/8/2K5 w - -", 40));
  CHECK(isWinning("7k/8/8/2B4P/8/8/8/6K1 w - -"));
  // The king is kept out.
  CHECK(isWinning("8/4k3/8/6KP/8/1B6/8/8 w - -"));
}

TEST_CASE("A rook does not beat a minor piece, unless it wins it", "[endgame]") {
  CHECK(isDrawn("6bk/8/5K2/8/8/8/8/R7 b - -", 60));
  CHECK(isDrawn("8/8/3nk3/8/8/4K3/8/R7 w - -", 60));
  CHECK(isWinning("8/8/8/n3k3/8/8/4K3/R7 w - -"));
}

TEST_CASE("With opposite bishops an extra pawn is a draw, and two far apart are not", "[endgame]") {
  CHECK(isDrawn("8/5k2/4b1p1/6Pp/3B1P1P/4K3/8/8 w - -", 60));
  CHECK(isDrawn("8/3k4/4b3/2P5/3B4/4K3/8/8 w - -", 60));
  CHECK(isWinning("8/3k4/4b1P1/1P4K1/3B4/8/8/8 w - -"));
}

TEST_CASE("A promoted piece that is taken at once leaves the draw a draw", "[endgame]") {
  const SearchReport report =
      Searcher(1, builtInNetwork().get())
          .search({.start = positionOf("7k/8/8/7P/8/8/2B5/4K3 w - -"), .limits = {.depth = 14}});
  CHECK(report.lines[0].value == kDraw);
}

TEST_CASE("Bishop and knight mate within fifty moves", "[endgame]") {
  Game game = gameOf(RuleSet::Standard, "7k/8/5K2/8/8/8/8/1BN5 w - -");
  Searcher searcher(4);
  while (!game.outcome() && game.claims().empty()) {
    const bool attacks = game.position().sideToMove() == Side::White;
    const SearchReport report = searcher.search({.start = game.record().start(),
                                                 .moves = game.record().moves(),
                                                 .limits = {.nodes = attacks ? 60'000 : 3000}});
    play(game, writeUci(present(report.bestMove()), RuleSet::Standard));
  }
  CHECK(outcomeOf(game) == "white checkmate");
}

}  // namespace
}  // namespace malpan
