// Each call is given the whole exercise, so that a worker can take one up where the page is.

#include <emscripten/bind.h>

#include "api/wasm/causes.hpp"
#include "api/wasm/reason.hpp"
#include "api/wasm/search_calls.hpp"
#include "coach/saved_findings.hpp"
#include "coach/saved_review.hpp"
#include "messages/coaching.hpp"
#include "notation/causes.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/move_list.hpp"
#include "study/causes.hpp"
#include "study/endgames.hpp"
#include "study/idea.hpp"
#include "study/packed_puzzle.hpp"
#include "study/stars.hpp"

namespace malpan::js {
namespace {

using Heartbeat = Js<"() => boolean">;

std::uint64_t seedOf(const val& options) {
  return static_cast<std::uint64_t>(std::clamp(options["seed"].as<double>(), 0.0, 9e15));
}

/// What the solver may play at the start.
Result<Done> readSolution(Exercise& exercise, const val& options) {
  const Position& start = exercise.record.start();
  Result<std::vector<Move>> solution = readMoves(start, textsOf(options["solution"]));
  if (!solution) return solution.error();
  exercise.solution = solution.take();
  if (exercise.solution.empty()) return Error{cause::kNoSolution};
  for (const std::string& text : textsOf(options["alternatives"])) {
    const Result<Move> move = readMove(start, text);
    if (!move) return move.error();
    exercise.alternatives.push_back(*move);
  }
  const std::vector<std::string> mistake = textsOf(options["mistake"]);
  if (mistake.empty()) return Done{};
  const Result<Move> move = readMove(start, mistake[0]);
  if (!move) return move.error();
  const Ply ply{start, *move};
  const Result<std::vector<ReviewedMove>> review =
      restoreReview({&ply, 1}, std::span(mistake).subspan(1));
  if (!review) return review.error();
  exercise.mistake = review->front();
  return Done{};
}

Result<Exercise> readExercise(const val& options) {
  const Result<RuleSet> rules = readRuleSet(options["rules"].as<std::string>());
  if (!rules) return rules.error();
  const auto name = options["goal"].as<std::string>();
  const std::optional<Goal> goal = valueNamed<Goal>(kGoalNames, name);
  if (!goal) {
    return Error{cause::kUnknownOption,
                 {.input = name, .choices = {kGoalNames.begin(), kGoalNames.end()}}};
  }
  const std::optional<std::string> fen = optionalText(options["fen"]);
  const Result<Setup> setup = fen ? parseFen(*fen) : startingSetup(*rules);
  const Result<Position> start = setup ? startOfExercise(*setup, *rules, *goal) : setup.error();
  if (!start) return start.error();
  const std::vector<std::string> played = textsOf(options["moves"]);
  const Result<std::vector<Move>> moves =
      goal == Goal::Stars ? readMovesToStars(*start, played) : readMoves(*start, played);
  if (!moves) return moves.error();

  Exercise exercise{
      .goal = *goal, .record = Record(*start, *moves), .book = onlyBook, .seed = seedOf(options)};
  for (const std::string& text : textsOf(options["stars"])) {
    const Result<Square> square = readSquare(text);
    if (!square) return square.error();
    exercise.stars |= *square;
  }
  const Result<Done> read = hasSolution(*goal) ? readSolution(exercise, options) : Done{};
  if (!read) return read.error();
  return exercise;
}

Result<Exercise> readOpenExercise(const val& options) {
  Result<Exercise> exercise = readExercise(options);
  if (!exercise) return exercise;
  const bool isOver = options["isOver"].isTrue() || exercise->record.plies().size() % 2 == 1 ||
                      countMoves(exercise->position()) == 0 ||
                      (hasSolution(exercise->goal) && exercise->restOfSolution().empty());
  if (isOver) return Error{cause::kExerciseOver};
  if (exercise->goal == Goal::Stars && exercise->record.plies().empty() &&
      shortestWayToStars(*exercise).empty()) {
    return Error{cause::kNoWayToStars};
  }
  return exercise;
}

/// After `move`, if one is given.
Answer<"api.ExercisePosition"> studyPosition(const Checked& options) {
  Result<Exercise> read = readExercise(options);
  if (!read) return refuse(read.error());
  Exercise exercise = read.take();
  if (const std::optional<std::string> given = optionalText(options["move"])) {
    const Result<Move> move = readMove(exercise.position(), *given);
    if (!move) {
      val refusal = refuse(move.error());
      if (options["plain"].isTrue()) {
        refusal["error"].set("message", describeRefusalPlainly(language, move.error()));
      }
      return refusal;
    }
    exercise.record.play(*move);
  }
  val object = positionOf(exercise.record);
  const std::vector<Ply>& plies = exercise.record.plies();
  if (plies.size() > 1 && plies.back().move == kNoMove) {
    object.set("lastMove", moveOf(plies[plies.size() - 2]));
  }
  const bool hasKings = exercise.record.start().board().of(PieceKind::King).several();
  if (!hasKings) object.set("description", text(""));
  object.set("stars", namesOf(starsLeft(exercise)));
  return success(object);
}

val attemptOf(const Ply& ply, const Attempt& attempt) {
  const RuleSet rules = ply.position.rules();
  std::vector<Move> played;
  if (attempt.verdict != Verdict::Good && attempt.verdict != Verdict::Wrong) played = {ply.move};
  if (attempt.reply) played.push_back(*attempt.reply);
  const Move reply = attempt.reply.value_or(kNoMove);

  val object = val::object();
  object.set("verdict", kName(attempt.verdict));
  object.set("reply", reply == kNoMove ? val::null() : val(writeUci(reply, rules)));
  object.set("reason", orNull(attempt.reason,
                              [&](const Reason& reason) { return reasonOf(ply, reason, {}); }));
  object.set("played", uciOf(played, rules));
  return object;
}

// What takes no search has calls of its own, so that a puzzle can be solved without the coach's
// wasm. They are null where it would take one.

Answer<"(api.Attempt & { played: string[] }) | null"> studyAttemptAtOnce(const Checked& options) {
  const Result<Exercise> exercise = readOpenExercise(options);
  if (!exercise) return refuse(exercise.error());
  const Result<Move> move = readMove(exercise->position(), options["move"].as<std::string>());
  if (!move) return refuse(move.error());
  const std::optional<Attempt> attempt = judgeAtOnce(*exercise, *move);
  return success(attempt ? attemptOf({exercise->position(), *move}, *attempt) : val::null());
}

Answer<"string[] | null"> studyAnswerAtOnce(const Checked& options) {
  const Result<Exercise> exercise = readOpenExercise(options);
  if (!exercise) return refuse(exercise.error());
  if (isPlayedOut(exercise->goal)) return success(val::null());
  return success(uciOf(answerAtOnce(*exercise), exercise->position().rules()));
}

Answer<"api.Attempt & { played: string[] }"> studyAttempt(const Checked& options,
                                                          const Heartbeat& onProgress) {
  const Result<Exercise> exercise = readOpenExercise(options);
  if (!exercise) return refuse(exercise.error());
  const Result<Move> move = readMove(exercise->position(), options["move"].as<std::string>());
  if (!move) return refuse(move.error());
  const SearcherLock searcher;
  if (!searcher) return refuse({cause::kSearchRunning});
  return success(attemptOf({exercise->position(), *move},
                           judgeAttempt(*exercise, *move, *searcher, listenerOf(onProgress))));
}

Answer<"string[]"> studyAnswer(const Checked& options, const Heartbeat& onProgress) {
  const Result<Exercise> exercise = readOpenExercise(options);
  if (!exercise) return refuse(exercise.error());
  const SearcherLock searcher;
  if (!searcher) return refuse({cause::kSearchRunning});
  const RuleSet rules = exercise->position().rules();
  return success(uciOf(answerTo(*exercise, *searcher, listenerOf(onProgress)), rules));
}

Answer<"api.Idea"> studyIdea(const Checked& options) {
  const Result<Line> line = readLine(options);
  if (!line) return refuse(line.error());
  const auto skipped = static_cast<std::size_t>(toCount(options["skip"].as<double>()));
  if (skipped >= line->moves.size()) return refuse({cause::kNoSolution});
  const std::span<const Move> before = std::span(line->moves).first(skipped);
  const std::vector<Position> positions = positionsAlong(line->start, before);
  const ReviewedMove idea =
      ideaOf({.positions = positions, .moves = before}, std::span(line->moves).subspan(skipped));
  val object = val::object();
  object.set("text", describeIdea(language, idea));
  object.set("plainText", describeIdeaPlainly(language, idea));
  object.set("motifs", arrayOf(idea.reason ? idea.reason->tactics : std::vector<Tactic>(),
                               [](const Tactic& tactic) { return kName(tactic.motif); }));
  object.set("mate", idea.reason && isAboutMate(idea.reason->kind));
  return success(object);
}

Answer<"api.Endgame"> studyEndgame(const Checked& options) {
  const Result<Endgame> endgame = drawEndgame(options["name"].as<std::string>(), seedOf(options));
  if (!endgame) return refuse(endgame.error());
  val object = val::object();
  object.set("fen", writeFen(endgame->start));
  object.set("goal", kName(endgame->goal));
  return success(object);
}

Answer<"string"> studyPack(const Checked& options) {
  const Result<Line> line = readLine(options);
  const Result<std::string> packed =
      line ? packPuzzle(Record(line->start, line->moves)) : line.error();
  return packed ? success(val(*packed)) : refuse(packed.error());
}

Answer<"api.Puzzle"> studyUnpack(const Checked& options) {
  const Result<Record> record = unpackPuzzle(options["text"].as<std::string>());
  if (!record) return refuse(record.error());
  return success(lineOptionsOf(record->start(), record->moves()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(study) {
  emscripten::function("studyPosition", &studyPosition);
  emscripten::function("studyAttemptAtOnce", &studyAttemptAtOnce);
  emscripten::function("studyAnswerAtOnce", &studyAnswerAtOnce);
  emscripten::function("studyAttempt", &studyAttempt);
  emscripten::function("studyAnswer", &studyAnswer);
  emscripten::function("studyIdea", &studyIdea);
  emscripten::function("studyEndgame", &studyEndgame);
  emscripten::function("studyPack", &studyPack);
  emscripten::function("studyUnpack", &studyUnpack);
}

}  // namespace malpan::js
