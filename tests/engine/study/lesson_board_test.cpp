#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "study/solving.hpp"
#include "study/stars.hpp"

namespace malpan {
namespace {

Exercise starsOn(std::string_view fen, std::string_view stars) {
  Exercise exercise = exerciseOf(Goal::Stars, fen);
  for (const std::string& name : splitWords(stars)) exercise.stars |= square(name);
  return exercise;
}

TEST_CASE("A lesson's board may lack kings, and has the engine's moves", "[lesson]") {
  const Position rook = *validateLesson(*parseFen("8/8/8/3p4/8/8/8/3R4 w - -"));
  CHECK(countMoves(rook) == 11);
  CHECK(failsWith(readMove(rook, "d1d8"), cause::kBlocked));
  CHECK(describeRefusalPlainly(english(), readMove(rook, "d1d8").error()) ==
        "A pawn is in the way.");
  const Position king = *validateLesson(*parseFen("8/8/8/8/8/8/7r/K7 w - -"));
  CHECK(names(king.destinations(square("a1"))) == "b1");
  CHECK(failsWith(validateLesson(*parseFen("8/8/8/8/8/8/8/KK6 w - -")), cause::kInvalidPosition));
  CHECK(
      failsWith(startOfExercise(*parseFen("8/8/8/8/8/8/8/R7 w - -"), RuleSet::Standard, Goal::Mate),
                cause::kInvalidPosition));
}

TEST_CASE("Stars are collected by one side, and the shortest way is known", "[lesson]") {
  Exercise exercise = starsOn("8/8/8/8/8/8/2R5/8 w - -", "c6 g6");
  CHECK(shortestWayToStars(exercise).size() == 4);
  CHECK(tryMove(exercise, "Rc7") == "right");
  CHECK(tryMove(exercise, "Rc6") == "right");
  CHECK(names(starsLeft(exercise)) == "g6");
  CHECK(tryMove(exercise, "Rg6") == "solved");
}

TEST_CASE("A move that leaves a star out of reach is wrong", "[lesson]") {
  Exercise exercise = starsOn("8/8/8/8/8/8/3P4/8 w - -", "d3 d5");
  CHECK(tryMove(exercise, "d4") == "wrong");
  CHECK(tryMove(exercise, "d3") == "right");
  CHECK(shortestWayToStars(starsOn("8/8/8/8/8/8/8/B7 w - -", "a2")).empty());
}

TEST_CASE("A pawn race goes to the first to promote, or the last to move", "[lesson]") {
  const auto race = [](std::string_view fen, std::string_view move) {
    Exercise exercise = exerciseOf(Goal::Game, fen);
    return tryMove(exercise, move);
  };
  CHECK(race("8/P7/8/8/8/8/7p/8 w - -", "a8=N") == "solved");
  CHECK(contains(race("8/8/P7/8/8/8/7p/8 w - -", "a7"), "lost h1="));
  CHECK(race("8/8/p7/8/P7/8/8/8 w - -", "a5") == "solved");
  CHECK(contains(race("8/p7/8/8/P7/8/8/8 w - -", "a5"), "lost a6"));
}

TEST_CASE("In a small game of King Capture, a king that is left is taken", "[lesson]") {
  Exercise exercise =
      exerciseOf(Goal::Game, "4r2k/8/8/8/8/8/P7/4K3 w - -", "", RuleSet::KingCapture);
  CHECK(answerAtOnce(exercise)[0].from() == square("e1"));
  CHECK(tryMove(exercise, "a3") == "lost Rxe1#");
}

}  // namespace
}  // namespace malpan
