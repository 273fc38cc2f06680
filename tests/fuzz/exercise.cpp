#include "notation/move_writer.hpp"
#include "pgn/writer.hpp"
#include "study/causes.hpp"
#include "study/exercise_pgn.hpp"
#include "study/set_exercise.hpp"
#include "target.hpp"

namespace malpan::fuzz {
namespace {

/// It is an exercise as a link has it, or else as a file does.
bool checkExercise(std::string_view input) {
  if (const Result<Exercise> unpacked = unpackExercise(input)) {
    expect(packExercise(*unpacked) == input, "an exercise has one text");
    return true;
  }
  PgnReader reader;
  if (!reader.append(input)) return false;
  reader.finish();
  const std::optional<PgnEntry> entry = reader.next();
  if (!entry || entry->error) return false;
  const Result<WrittenExercise> written = exerciseOfGame(entry->game);
  if (!written) {
    expectClear(written.error());
    return false;
  }
  expectUtf8(written->prompt);
  const Exercise& exercise = written->exercise;
  if (exercise.solution.empty() && !isPlayedOut(exercise.goal)) return true;
  const std::string packed = packExercise(exercise);
  expect(static_cast<bool>(unpackExercise(packed)), "a file's exercise fits a link");
  const std::optional<PgnEntry> again = readerOfWritten(writePgn(gameOfExercise(*written))).next();
  const Result<WrittenExercise> read =
      again ? exerciseOfGame(again->game) : Error{cause::kBadExercise};
  expect(read && packExercise(read->exercise) == packed, "an exercise comes back from its file");
  return true;
}

}  // namespace

Target exerciseTarget() {
  Target target{
      .name = "exercise",
      .check = checkExercise,
      .seeds = {"6k1/5ppp/8/8/8/8/8/RR2K3 w - - bm Ra7 Rb8#; pv Ra7 h6 Rb8+; c0 \"Win\";"}};
  for (const Position& position : awkwardPositions()) {
    const std::vector<Move> moves = sortedMoves(position);
    if (moves.empty()) continue;
    const Exercise exercise =
        *makeSetExercise(position, Goal::Solution, {moves[0]}, {&moves.back(), 1});
    target.seeds.push_back(packExercise(exercise));
    target.seeds.push_back(writePgn(gameOfExercise({exercise, "Find it."})));
  }
  return target;
}

}  // namespace malpan::fuzz
