#include "coach/defence.hpp"
#include "coach/purpose.hpp"
#include "study/idea.hpp"
#include "study/solving.hpp"
#include "study/wrong_try.hpp"

namespace malpan {
namespace {

constexpr std::string_view kRoyalFork = "2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - -";

TEST_CASE("A solution is followed move by move, and the opponent replies", "[exercise]") {
  Exercise exercise = exerciseOf(Goal::Solution, kRoyalFork, "Ne7+ Kf8 Nxc8 Ke8");
  CHECK(tryMove(exercise, "Ne7+") == "right Kf8");
  CHECK(exercise.restOfSolution().size() == 2);
  CHECK(tryMove(exercise, "Nxc8") == "solved");
}

TEST_CASE("Any mate is right, whatever is asked", "[exercise]") {
  for (const Goal goal : {Goal::Solution, Goal::Exact, Goal::Improve, Goal::Safety, Goal::Win}) {
    Exercise exercise = exerciseOf(goal, "6k1/5ppp/8/8/8/8/8/RR2K3 w - -", "Ra7");
    CHECK(tryMove(exercise, "Rb8#") == "solved");
  }
}

TEST_CASE("A slower win is good in a puzzle, and wrong in a lesson", "[exercise]") {
  Exercise exercise = exerciseOf(Goal::Solution, "3k4/8/3K4/8/8/8/8/7R w - -", "Rh8#");
  CHECK(tryMove(exercise, "Rh7") == "good");
  exercise.goal = Goal::Exact;
  CHECK(tryMove(exercise, "Rh7") == "wrong");
}

TEST_CASE("A wrong try is told what it loses, or how the opponent escapes", "[exercise]") {
  Exercise hangs = exerciseOf(Goal::Solution, kRoyalFork, "Ne7+ Kf8 Nxc8");
  CHECK(contains(tryMove(hangs, "Nf6+"), "wrong: Nf6+ puts the knight on f6, where gxf6 wins it"));
  Exercise stalemates = exerciseOf(Goal::Solution, "7k/8/5K2/6Q1/8/8/8/8 w - -", "Qg7#");
  CHECK(contains(tryMove(stalemates, "Qg6"), "wrong: Qg6 is stalemate"));
  Exercise slow = exerciseOf(Goal::Solution, "8/r2k4/8/6p1/8/6P1/6K1/7R w - -", "Rh7+ Ke6 Rxa7");
  CHECK(contains(tryMove(slow, "Rd1+"), "wrong: Rd1+ does not work: K"));
}

TEST_CASE("A line that has a move of the solution gives it away", "[exercise]") {
  const Position start = positionOf("6k1/5ppp/8/8/8/8/8/R3K2R w - -");
  const Ply ply{start, moveOf(start, "Ra2")};
  const std::vector<Move> solution{moveOf(start, "Ra7")};
  const auto reveals = [&](std::string_view line) {
    const std::vector<Move> moves = *readMoves(start.after(ply.move), splitWords(line));
    return givesAway(ply, {.kind = ReasonKind::AllowsDefence, .line = moves}, solution);
  };
  CHECK(reveals("h6 Ra7 g6"));
  CHECK_FALSE(reveals("h6 Ra6 g6"));
  CHECK(givesAway(ply, {.kind = ReasonKind::MissedMate, .line = solution}, solution));
}

TEST_CASE("A defence is named by what the board shows", "[exercise]") {
  const auto aimOf = [](std::string_view fen, std::string_view line) -> std::string {
    const Position start = positionOf(fen);
    const std::vector<Move> moves = *readMoves(start, splitWords(line));
    const std::optional<Purpose> purpose = defenceOf({start, moves[0]}, moves[1]);
    return purpose ? std::string(nameOf(purpose->aim)) : "none";
  };
  constexpr std::string_view kBackRank = "6k1/5ppp/8/2b5/8/8/6PP/R3R2K w - -";
  CHECK(aimOf(kBackRank, "Re8+ Bf8") == "blocks");
  CHECK(aimOf(kBackRank, "Rec1 Bd6") == "saves");
  CHECK(aimOf(kBackRank, "h3 Bd4") == "attacks");
  CHECK(aimOf(kBackRank, "h3 h6") == "makes-room");
  CHECK(aimOf(kBackRank, "h3 Bb6") == "none");
  CHECK(aimOf("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra7 g6") == "stops-mate");
  CHECK(aimOf("8/8/8/8/P4k2/8/8/K7 w - -", "Kb1 Ke5") == "enters-square");
  CHECK(aimOf("8/4k3/8/8/8/4K3/4P3/8 w - -", "Ke4 Ke6") == "takes-opposition");
  CHECK(aimOf("4k3/8/8/8/8/4K3/4P3/8 b - -", "Kd8 Kd4") == "takes-key-square");
}

TEST_CASE("A check that is uncovered is given by the piece behind", "[exercise]") {
  const Position start = positionOf("4k3/p7/8/8/4B3/8/8/4R1K1 w - -");
  const Move move = moveOf(start, "Bd5+");
  CHECK(purposeOfCheck(start.after(move), move).kind == PieceKind::Rook);
  const Move twice = moveOf(start, "Bc6+");
  CHECK(purposeOfCheck(start.after(twice), twice).kind == PieceKind::Bishop);
}

TEST_CASE("A lesson takes any check, any safe move, and its alternatives", "[exercise]") {
  Exercise check = exerciseOf(Goal::Check, "8/7p/4k3/8/8/8/6P1/R5K1 w - -", "Re1+");
  CHECK(tryMove(check, "Ra6+") == "solved");
  Exercise safety = exerciseOf(Goal::Safety, "6k1/5ppp/8/4p3/3N4/8/5PPP/6K1 w - -", "Nf3");
  CHECK(tryMove(safety, "Nb5") == "solved");
  CHECK(contains(tryMove(safety, "h3"), "wrong: Black was threatening exd4"));
  Exercise exact = exerciseOf(Goal::Exact, kStartFen, "e4");
  exact.alternatives = {moveOf(exact.position(), "d4")};
  CHECK(tryMove(exact, "d4") == "solved");
}

TEST_CASE("In an opening, another move is good unless a review would mark it", "[exercise][slow]") {
  Exercise line = exerciseOf(Goal::Opening, kStartFen, "e4 e5 Nf3");
  CHECK(tryMove(line, "d4") == "good");
  CHECK(tryMove(line, "e4") == "right e5");
  CHECK(contains(tryMove(line, "Ba6"), "wrong: Ba6 "));
  CHECK(tryMove(line, "Nf3") == "solved");
}

TEST_CASE("A solution's idea is told, even if it stops before the capture", "[exercise]") {
  const std::vector<Position> positions{positionOf(kRoyalFork)};
  for (const std::string_view line : {"Ne7+ Kf8 Nxc8", "Ne7+"}) {
    const ReviewedMove idea =
        ideaOf({.positions = positions, .moves = {}}, *readMoves(positions[0], splitWords(line)));
    CHECK(describeIdea(english(), idea) ==
          "The idea is Ne7+. The knight forks the king and the queen, and White wins a queen.");
  }
}

}  // namespace
}  // namespace malpan
