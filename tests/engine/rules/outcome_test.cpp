#include "rules/outcome.hpp"

#include "support.hpp"

namespace malpan {
namespace {

std::string standardOutcome(std::string_view fen, std::string_view moves = "") {
  return outcomeOf(gameOf(RuleSet::Standard, fen, moves));
}

TEST_CASE("Checkmate wins and stalemate draws", "[rules]") {
  CHECK(standardOutcome("", "f3 e5 g4 Qh4") == "black checkmate");
  CHECK(standardOutcome("7k/8/6K1/8/8/8/8/5Q2 w - - 99 90", "Qf7") == "draw stalemate");
}

TEST_CASE("A position is dead when no sequence of moves can mate", "[rules]") {
  for (const char* dead : {"4k3/8/8/8/8/8/8/4K3 w - -", "4k3/8/8/8/8/8/8/4KN2 w - -",
                           "4k3/8/8/8/8/4B3/8/2B1K3 w - -", "2b1k3/8/8/8/8/8/8/4KB2 w - -"}) {
    CAPTURE(dead);
    CHECK(standardOutcome(dead) == "draw insufficient-material");
  }
  for (const char* alive :
       {"4kb2/8/8/8/8/8/8/4KB2 w - -", "4k3/8/8/8/8/8/8/3NKN2 w - -", "4kn2/8/8/8/8/8/8/4KN2 w - -",
        "4kn2/8/8/8/8/8/8/4KB2 w - -", "4k3/8/8/8/8/8/P7/4K3 w - -"}) {
    CAPTURE(alive);
    CHECK(standardOutcome(alive) == "ongoing");
  }
}

TEST_CASE("The move that makes a position dead ends the game, and can be taken back", "[rules]") {
  Game game = gameOf(RuleSet::Standard, "8/4k3/8/1p1p1p1p/1P1P1P2/7P/4K3/8 w - -");
  CHECK(outcomeOf(game) == "ongoing");
  play(game, "h4");
  CHECK(outcomeOf(game) == "draw dead-position");
  REQUIRE(refusalOf(game.undo()) == "accepted");
  CHECK(outcomeOf(game) == "ongoing");
  CHECK(standardOutcome("8/8/8/2k5/8/8/5q2/7K b - -", "Qg2") == "draw dead-position");
  CHECK(outcomeOf(gameOf(RuleSet::KingCapture, "8/8/8/2k5/8/8/6q1/7K w - -")) == "ongoing");
}

TEST_CASE("Threefold repetition can be claimed and fivefold ends the game", "[rules]") {
  constexpr std::string_view kThereAndBack = "Nf3 Nf6 Ng1 Ng8";
  for (const RuleSet rules : kRuleSets) {
    Game game = gameOf(rules, kStartFen, kThereAndBack);
    CHECK(game.claims().empty());
    play(game, kThereAndBack);
    CHECK(game.claims() == std::vector{EndReason::ThreefoldRepetition});
    play(game, kThereAndBack);
    CHECK(outcomeOf(game) == "ongoing");
    play(game, kThereAndBack);
    CHECK(outcomeOf(game) == "draw fivefold-repetition");
    CHECK(game.claims().empty());
  }
}

TEST_CASE("Positions differ if the right to castle or to take en passant does", "[rules]") {
  constexpr std::string_view kTwice = "Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1";
  const auto claimable = [&](std::string_view fen, std::string_view first) {
    Game game = gameOf(RuleSet::Standard, fen, first);
    play(game, kTwice);
    return !game.claims().empty();
  };
  CHECK(claimable("4k3/8/8/8/8/8/P7/4K3 w - -", "a4"));
  CHECK_FALSE(claimable("4k3/8/8/8/1p6/8/P7/4K3 w - -", "a4"));
  CHECK_FALSE(claimable("4k3/8/8/8/8/8/P7/4K2R w K -", "a4"));
}

TEST_CASE("Fifty moves can be claimed, seventy-five end the game, and mate outranks", "[rules]") {
  const auto gameAt = [](int clock, std::string_view move) {
    return gameOf(RuleSet::Standard,
                  "6k1/8/6K1/8/8/8/7P/R7 w - - " + std::to_string(clock) + " 120", move);
  };
  CHECK(gameAt(98, "Ra2").claims().empty());
  CHECK(gameAt(99, "Ra2").claims() == std::vector{EndReason::FiftyMoves});
  CHECK(gameAt(99, "h3").claims().empty());
  CHECK(outcomeOf(gameAt(148, "Ra2")) == "ongoing");
  CHECK(outcomeOf(gameAt(149, "Ra2")) == "draw seventy-five-moves");
  CHECK(outcomeOf(gameAt(149, "Ra8")) == "white checkmate");
}

TEST_CASE("A flag fall loses unless the other side could never win", "[rules]") {
  const auto blackFlags = [](RuleSet rules, std::string_view fen) {
    Game game = gameOf(rules, fen);
    REQUIRE(refusalOf(game.timeout(Side::Black)) == "accepted");
    return outcomeOf(game);
  };
  CHECK(blackFlags(RuleSet::Standard, kStartFen) == "white timeout");
  CHECK(blackFlags(RuleSet::Standard, "4k3/p7/8/8/8/8/8/4KN2 b - -") == "white timeout");
  CHECK(blackFlags(RuleSet::Standard, "r3k3/8/8/8/8/8/8/4KN2 b - -") == "white timeout");
  CHECK(blackFlags(RuleSet::Standard, "q3k3/8/8/8/8/8/8/4KN2 b - -") == "draw timeout");
  CHECK(blackFlags(RuleSet::Standard, "r3k3/8/8/8/8/8/8/4KB2 b - -") == "draw timeout");
  CHECK(blackFlags(RuleSet::Standard, "4k3/p7/8/8/8/8/8/4K3 b - -") == "draw timeout");
  // Black's only move takes the queen.
  CHECK(blackFlags(RuleSet::Standard, "7k/p5Q1/8/8/2K5/8/8/8 b - -") == "draw timeout");
  CHECK(blackFlags(RuleSet::KingCapture, "7k/p5Q1/8/8/2K5/8/8/8 b - -") == "white timeout");
  CHECK(blackFlags(RuleSet::KingCapture, "q3k3/8/8/8/8/8/8/4KN2 b - -") == "white timeout");
  CHECK(blackFlags(RuleSet::KingCapture, "q3k3/8/8/8/8/8/8/4K3 b - -") == "draw timeout");
}

}  // namespace
}  // namespace malpan
