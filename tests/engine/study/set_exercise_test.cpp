#include "study/set_exercise.hpp"

#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "rules/move_list.hpp"
#include "study/causes.hpp"
#include "study/exercise_pgn.hpp"
#include "study/solving.hpp"

namespace malpan {
namespace {

std::string summaryOf(const Exercise& exercise) {
  std::string text(nameOf(exercise.goal));
  const Record line(exercise.position(), exercise.solution);
  for (const Ply& ply : line.plies()) text += ' ' + writeSan(ply.position, ply.move);
  for (const Move move : exercise.alternatives) text += " or " + writeSan(line.start(), move);
  return text;
}

Result<WrittenExercise> exerciseInFile(std::string_view text) {
  PgnReader reader;
  REQUIRE(reader.append(text));
  reader.finish();
  const std::optional<PgnEntry> entry = reader.next();
  return entry ? exerciseOfGame(entry->game) : Error{cause::kBadExercise};
}

/// "solution Qd8+ Kxd8 | The prompt."
std::string readFromFile(std::string_view text) {
  const Result<WrittenExercise> written = exerciseInFile(text);
  REQUIRE(written);
  return summaryOf(written->exercise) + " | " + written->prompt;
}

const std::string kTwoRooks = "6k1/5ppp/8/8/8/8/8/RR2K3 w - -";
const std::string kTwoRooksTag = "[FEN \"" + kTwoRooks + " 0 1\"]\n\n";

TEST_CASE("An exercise of any rule set comes back from a link, and from a file", "[sets]") {
  for (const RuleSet rules : kRuleSets) {
    forRandomPositions(rules, 1, [](const Position& position) {
      const std::vector<Move> moves = sortedMoves(position);
      if (moves.empty()) return;
      const Exercise made =
          *makeSetExercise(position, Goal::Solution, {moves[0]}, {&moves.back(), 1});
      REQUIRE(made.position().repeats(position));
      const Exercise unpacked = *unpackExercise(packExercise(made));
      REQUIRE(writeFen(unpacked.position()) == writeFen(made.position()));
      REQUIRE(summaryOf(unpacked) == summaryOf(made));
      const WrittenExercise read = *exerciseInFile(writePgn(gameOfExercise({made, "{A} [%b]; c"})));
      REQUIRE(packExercise(read.exercise) == packExercise(made));
      REQUIRE(read.prompt == "{A} [%b]; c");
    });
  }
}

TEST_CASE("In Chess960 a link says which of two rooks may castle", "[sets]") {
  const Exercise inner =
      exerciseOf(Goal::Win, "4k3/8/8/8/8/8/8/1K3R1R w F -", "", RuleSet::Chess960);
  const Exercise made = *makeSetExercise(inner.position(), Goal::Win);
  CHECK(unpackExercise(packExercise(made))->position().castlingRooks() ==
        inner.position().castlingRooks());
}

TEST_CASE("An exercise has one form", "[sets]") {
  const Exercise given = exerciseOf(Goal::Solution, kTwoRooks + " 12 40", "Ra7 h6");
  const Move mate = moveOf(given.position(), "Rb8");
  const std::array others{mate, given.solution[0], mate};
  const Exercise made = *makeSetExercise(given.position(), Goal::Solution, given.solution, others);
  CHECK(writeFen(made.position()) == kTwoRooks + " 0 1");
  CHECK(summaryOf(made) == "solution Ra7 or Rb8#");
  CHECK(summaryOf(*makeSetExercise(given.position(), Goal::Draw, given.solution, others)) ==
        "draw");

  CHECK(failsWith(makeSetExercise(given.position(), Goal::Solution), cause::kNoSolution));
  CHECK(failsWith(makeSetExercise(given.position().after(mate), Goal::Win), cause::kNoMoveToFind));
  std::string shuffle;
  for (int turn = 0; turn < 17; ++turn) shuffle += "Ke2 Kh8 Ke1 Kg8 ";
  const Exercise endless = exerciseOf(Goal::Solution, kTwoRooks, shuffle);
  CHECK(failsWith(makeSetExercise(endless.position(), Goal::Solution, endless.solution),
                  cause::kSolutionTooLong));

  const std::string text = packExercise(made);
  for (const std::string& other :
       {text.substr(0, text.size() - 1), text + "A", "_" + text.substr(1), std::string()}) {
    CHECK(failsWith(unpackExercise(other), cause::kBadExercise));
  }
}

TEST_CASE("A game's main line is the solution, and only a praised variation is accepted",
          "[sets]") {
  CHECK(readFromFile(kTwoRooksTag + "{Mate.} 1. Ra8# (1. Rb8#!) (1. Ra7) (1. Kd2?) *") ==
        "solution Ra8# or Rb8# | Mate.");
  CHECK(readFromFile(kTwoRooksTag + "1. Ra7 h6 2. Rb8+ Kh7 *") == "solution Ra7 h6 Rb8+ | ");
  CHECK(readFromFile(kTwoRooksTag + "1. Ra7 -- 2. Rb8# *") == "solution Ra7 | ");
  CHECK(readFromFile(kTwoRooksTag + "{White wins; how?} *") == "solution | White wins; how?");
  CHECK(readFromFile("[Goal \"mate\"]\n" + kTwoRooksTag + "{Go on.} *") == "mate | Go on.");
  CHECK(failsWith(exerciseInFile("1. e4 e5 *"), cause::kWholeGame));
}

TEST_CASE("A puzzle that begins with the loser's move starts after it", "[sets]") {
  const std::string black = "[FEN \"7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1\"]\n\n";
  CHECK(readFromFile(black + "1... Kg8 {Now mate.} 2. Ra8# *") == "solution Ra8# | Now mate.");
  CHECK(readFromFile(black + "1... h6 2. Ra7 1-0") == "solution Ra7 | ");
  CHECK(readFromFile(black + "1... h6 2. Ra7 *") == "solution h6 | ");
}

TEST_CASE("A comment that names the answer is no prompt, unless the teacher wrote it so",
          "[sets]") {
  CHECK(readFromFile(kTwoRooks + " bm Ra7; c0 \"Ra7=10, Kd2=3\";") == "solution Ra7 | ");
  CHECK(readFromFile(kTwoRooks + " bm Ra7 Rb7; c0 \"b1b7\";") == "solution Ra7 or Rb7 | ");
  CHECK(readFromFile(kTwoRooksTag + "{He missed 1.Ra8!} 1. Ra8# *") == "solution Ra8# | ");
  CHECK(readFromFile(kTwoRooksTag + "{Not Ra7.} 1. Ra8# *") == "solution Ra8# | Not Ra7.");
  CHECK(readFromFile("[Goal \"solution\"]\n" + kTwoRooksTag + "{Play Ra8.} 1. Ra8# *") ==
        "solution Ra8# | Play Ra8.");
}

TEST_CASE("A line of EPD gives its best moves, its line and its comment", "[sets]") {
  CHECK(readFromFile(kTwoRooks + " bm Ra8# Rb8#; id \"one\"; c0 \"Mate; now\";") ==
        "solution Ra8# or Rb8# | Mate; now");
  CHECK(readFromFile(kTwoRooks + " bm Rb7, Ra7; pv Ra7 h6 Rb8+;") ==
        "solution Ra7 h6 Rb8+ or Rb7 | ");
  CHECK(readFromFile(kTwoRooks + " am Kd2; id \"two\";") == "solution | ");
  CHECK(readFromFile(kTwoRooks) == "solution | ");
  CHECK(!exerciseInFile(kTwoRooks + " bm Qh5;"));
}

}  // namespace
}  // namespace malpan
