#include "study/exercise.hpp"

#include <algorithm>

#include "rules/outcome.hpp"
#include "rules/validation.hpp"
#include "study/play_out.hpp"
#include "study/small_game.hpp"
#include "study/stars.hpp"
#include "study/wrong_try.hpp"
#include "tactics/material.hpp"

namespace malpan {
namespace {

bool meetsGoal(const Exercise& exercise, Move move) {
  const Position& position = exercise.position();
  if (exercise.record.plies().empty() && std::ranges::count(exercise.alternatives, move) > 0) {
    return true;
  }
  if (exercise.goal == Goal::Check) return position.after(move).isInCheck();
  return exercise.goal == Goal::Safety && gainAtOnce(position, move) >= 0;
}

}  // namespace

std::span<const Move> Exercise::restOfSolution() const {
  const std::vector<Move> played = record.moves();
  if (played.size() > solution.size() ||
      !std::equal(played.begin(), played.end(), solution.begin())) {
    return {};
  }
  return std::span(solution).subspan(played.size());
}

Result<Position> startOfExercise(const Setup& setup, RuleSet rules, Goal goal) {
  const bool isKingless = rules == RuleSet::Standard && setup.board.of(PieceKind::King).none();
  if (goal == Goal::Stars || (goal == Goal::Game && isKingless)) return validateLesson(setup);
  const Result<ValidSetup> valid = validate(setup, rules);
  if (!valid) return valid.error();
  return valid->position;
}

std::optional<Attempt> judgeAtOnce(const Exercise& exercise, Move move) {
  if (exercise.goal == Goal::Stars) return judgeStars(exercise, move);
  if (exercise.goal == Goal::Game) return judgeSmallGame(exercise, move);
  const std::optional<Outcome> outcome = outcomeWithoutMoves(exercise.position().after(move));
  if (outcome && outcome->winner) return Attempt{Verdict::Solved};
  if (isPlayedOut(exercise.goal)) return std::nullopt;

  const std::span<const Move> rest = exercise.restOfSolution();
  if (!rest.empty() && rest[0] == move) {
    const bool goesOn = rest.size() > 2 && exercise.goal <= Goal::Opening;
    return goesOn ? Attempt{Verdict::Right, rest[1]} : Attempt{Verdict::Solved};
  }
  const std::optional<ReviewedMove>& mistake = exercise.mistake;
  if (mistake && mistake->ply.move == move) {
    const bool canTell = mistake->reason && !givesAway(mistake->ply, *mistake->reason, rest);
    if (canTell) return Attempt{.verdict = Verdict::Wrong, .reason = mistake->reason};
  }
  return meetsGoal(exercise, move) ? std::optional(Attempt{Verdict::Solved}) : std::nullopt;
}

Attempt judgeAttempt(const Exercise& exercise, Move move, Searcher& searcher,
                     const SearchListener& listener) {
  if (const std::optional<Attempt> known = judgeAtOnce(exercise, move)) return *known;
  searcher.forget();
  return isPlayedOut(exercise.goal) ? judgePlayOut(exercise, move, searcher, listener)
                                    : judgeOtherMove(exercise, move, searcher, listener);
}

std::vector<Move> answerAtOnce(const Exercise& exercise) {
  if (exercise.goal == Goal::Stars) return shortestWayToStars(exercise);
  if (exercise.goal == Goal::Game) return {adviceInSmallGame(exercise.position())};
  const std::span<const Move> rest = exercise.restOfSolution();
  return {rest.begin(), rest.end()};
}

std::vector<Move> answerTo(const Exercise& exercise, Searcher& searcher,
                           const SearchListener& listener) {
  if (!isPlayedOut(exercise.goal)) return answerAtOnce(exercise);
  searcher.forget();
  return {adviceInPlayOut(exercise, searcher, listener)};
}

}  // namespace malpan
