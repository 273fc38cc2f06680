// The exercises of a teacher's set. They cross as `{ rules, fen, goal, solution, alternatives }`.

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/search_calls.hpp"
#include "api/wasm/tree_calls.hpp"
#include "coach/saved_findings.hpp"
#include "notation/fen.hpp"
#include "pgn/writer.hpp"
#include "study/causes.hpp"
#include "study/exercise_pgn.hpp"
#include "study/set_exercise.hpp"
#include "study/soundness.hpp"

namespace malpan::js {
namespace {

/// Its solution is the options' `moves`.
Result<Exercise> readSetExercise(const val& options) {
  const Result<Line> line = readLine(options);
  if (!line) return line.error();
  const std::optional<Goal> goal = valueNamed<Goal>(kGoalNames, options["goal"].as<std::string>());
  if (!goal) return Error{cause::kBadExercise};
  std::vector<Move> alternatives;
  for (const std::string& text : textsOf(options["alternatives"])) {
    const Result<Move> move = readMove(line->start, text);
    if (!move) return move.error();
    alternatives.push_back(*move);
  }
  return makeSetExercise(line->start, *goal, line->moves, alternatives);
}

val setExerciseOf(const Exercise& exercise) {
  const RuleSet rules = exercise.position().rules();
  val object = val::object();
  object.set("rules", kName(rules));
  object.set("fen", writeFen(exercise.position()));
  object.set("goal", kName(exercise.goal));
  object.set("solution", uciOf(exercise.solution, rules));
  object.set("alternatives", uciOf(exercise.alternatives, rules));
  return object;
}

Answer<"string"> studyToLink(const Checked& options) {
  const Result<Exercise> exercise = readSetExercise(options);
  return exercise ? success(val(packExercise(*exercise))) : refuse(exercise.error());
}

Answer<"unknown"> studyFromLink(const Checked& options) {
  const Result<Exercise> exercise = unpackExercise(options["text"].as<std::string>());
  return exercise ? success(setExerciseOf(*exercise)) : refuse(exercise.error());
}

Answer<"string"> studyToPgn(const Checked& options) {
  const Result<Exercise> exercise = readSetExercise(options);
  if (!exercise) return refuse(exercise.error());
  PgnGame game = gameOfExercise({*exercise, options["text"].as<std::string>()});
  const std::vector<std::string> tags = textsOf(options["tags"]);
  for (std::size_t i = 1; i < tags.size(); i += 2) game.tags.set(tags[i - 1], tags[i]);
  return success(val(writePgn(game)));
}

Answer<"unknown"> studyFromPgn(const Checked& options) {
  const Result<PgnGame> game = firstGameOf(options);
  const Result<WrittenExercise> written = game ? exerciseOfGame(*game) : game.error();
  if (!written) return refuse(written.error());
  val object = setExerciseOf(written->exercise);
  object.set("prompt", written->prompt);
  return success(object);
}

val flawOf(const Exercise& exercise, const Flaw& flaw) {
  const Position position = positionsAlong(exercise.position(), exercise.solution)[flaw.ply];
  val object = val::object();
  object.set("kind", kName(flaw.kind));
  object.set("ply", flaw.ply);
  object.set("move", flaw.move == kNoMove ? val::null() : moveOf({position, flaw.move}));
  object.set("moves", arrayOf(flaw.others, [&](Move move) { return moveOf({position, move}); }));
  return object;
}

/// An exercise with no `goal` gets a solution, and any other its flaws.
Answer<"unknown"> studyExamine(const Checked& options, const Js<"() => boolean">& onProgress) {
  const SearcherLock searcher;
  if (!searcher) return refuse({cause::kSearchRunning});
  if (options["goal"].isUndefined()) {
    const Result<Line> line = readLine(options);
    const Result<Exercise> open = line ? makeSetExercise(line->start, Goal::Win) : line.error();
    if (!open) return refuse(open.error());
    const Position& start = open->position();
    return success(uciOf(proposeSolution(start, *searcher, listenerOf(onProgress)), start.rules()));
  }
  const Result<Exercise> exercise = readSetExercise(options);
  if (!exercise) return refuse(exercise.error());
  return success(arrayOf(flawsOf(*exercise, *searcher, listenerOf(onProgress)),
                         [&](const Flaw& flaw) { return flawOf(*exercise, flaw); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(sets) {
  emscripten::function("studyToLink", &studyToLink);
  emscripten::function("studyFromLink", &studyFromLink);
  emscripten::function("studyToPgn", &studyToPgn);
  emscripten::function("studyFromPgn", &studyFromPgn);
  emscripten::function("studyExamine", &studyExamine);
}

}  // namespace malpan::js
