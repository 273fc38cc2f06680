#include "study/endgames.hpp"

#include <set>

#include "notation/causes.hpp"
#include "strategy/lone_pawn.hpp"
#include "study/pawn_ending.hpp"
#include "study/solving.hpp"

namespace malpan {
namespace {

TEST_CASE("The coach speaks at the move that throws away a win", "[endgames]") {
  Exercise pawn = exerciseOf(Goal::Win, "8/8/4k3/8/8/3K4/4P3/8 w - -");
  CHECK(tryMove(pawn, "e4") ==
        "wrong: e4 does not work: Ke5 stands in the way of the passed pawn.");
  CHECK(contains(tryMove(pawn, "Ke4"), "right K"));
  Exercise queen = exerciseOf(Goal::Mate, "7k/8/5K2/6Q1/8/8/8/8 w - -");
  CHECK(contains(tryMove(queen, "Qg6"), "wrong: Qg6 is stalemate"));
  CHECK(contains(tryMove(queen, "Qg8+"), "wrong: Qg8+ "));
  CHECK(tryMove(queen, "Qg7#") == "solved");
}

TEST_CASE("A move too slow for the fifty-move rule throws the win away", "[endgames]") {
  const std::string fen = "8/8/8/3k4/8/8/8/K6R w - - ";
  const int plies =
      kMate - searchOf(gameOf(RuleSet::Standard, fen + "0 1"), {.nodes = 1000}).lines[0].value;
  Exercise exercise = exerciseOf(Goal::Mate, fen + std::to_string(100 - plies) + " 80");
  CHECK(contains(tryMove(exercise, "Rh2"), "holds out until the fifty-move rule"));
  Exercise late = exerciseOf(Goal::Mate, "8/8/8/3k4/8/8/8/K6R w - - 97 80");
  CHECK(tryMove(late, "Kb2") == "lost");
}

TEST_CASE("The coach speaks at the move that throws away a draw", "[endgames]") {
  Exercise exercise = exerciseOf(Goal::Draw, "8/4k3/8/8/4K3/4P3/8/8 b - -");
  CHECK(contains(tryMove(exercise, "Kd7"), "wrong: Kd7 "));
  CHECK(contains(tryMove(exercise, "Ke6"), "right "));
  Exercise takes = exerciseOf(Goal::Draw, "8/8/8/3k4/4P3/8/8/K7 b - -");
  CHECK(tryMove(takes, "Kxe4") == "solved");
}

TEST_CASE("A win is over at a safe promotion, and not at one that stalemates", "[endgames]") {
  Exercise exercise = exerciseOf(Goal::Win, "8/k1P5/2K5/8/8/8/8/8 w - -");
  CHECK(contains(tryMove(exercise, "c8=Q"), "wrong: c8=Q is stalemate"));
  CHECK(tryMove(exercise, "c8=R") == "solved");
}

TEST_CASE("A king on a key square wins, and one outside the square is too late", "[endgames]") {
  for (const Square pawn : kAllSquares - Rank(0) - Rank(7) - Rank(6)) {
    const LonePawn ending{Side::White, pawn};
    const auto wins = [&](Square king, Square other) -> std::optional<bool> {
      if (king == other || king == pawn || other == pawn) return std::nullopt;
      Setup setup;
      setup.place(pawn, Piece(Side::White, PieceKind::Pawn));
      setup.place(king, Piece(Side::White, PieceKind::King));
      setup.place(other, Piece(Side::Black, PieceKind::King));
      const Result<ValidSetup> valid = validate(setup, RuleSet::Standard);
      return valid ? pawnWins(valid->position) : std::nullopt;
    };
    bool holds = true;
    for (const Square other : kAllSquares - kingAttacks(pawn)) {
      const Square key = ending.keySquares().first();
      const bool isSafe = kingSteps(other, pawn) >= kingSteps(key, pawn);
      holds = holds && (!isSafe || wins(key, other) != false);
      holds = holds && (ending.square().contains(other) || wins(square("a1"), other) != false);
    }
    INFO(pawn.name());
    CHECK(holds);
  }
}

TEST_CASE("A pawn endgame starts won or drawn as its goal says, and varies", "[endgames]") {
  for (const std::string_view name :
       {"square", "opposition", "opposition-defence", "key-squares"}) {
    std::set<std::string> seen;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const Endgame endgame = *drawEndgame(name, seed);
      seen.insert(writeFen(endgame.start));
      CHECK(pawnWins(endgame.start) == (endgame.goal == Goal::Win));
      CHECK(movesThatHold(endgame.start).size() <= 2);
    }
    CHECK(seen.size() >= 7);
  }
  CHECK(failsWith(drawEndgame("zugzwang", 0), cause::kUnknownOption));
}

}  // namespace
}  // namespace malpan
