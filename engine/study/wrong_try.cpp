#include "study/wrong_try.hpp"

#include <algorithm>

#include "coach/defence.hpp"
#include "coach/explainer.hpp"
#include "coach/reviewer.hpp"

namespace malpan {
namespace {

constexpr std::uint64_t kNodesAlongSolution = 10'000;
constexpr std::uint64_t kNodesForTry = 80'000;
/// A try that seems to work gets a second, longer look.
constexpr std::uint64_t kNodesToConfirm = 400'000;
constexpr std::size_t kLongestSolutionSearched = 15;
constexpr Centipawns kClearWin = 250;
constexpr Centipawns kDoubt = 100;
constexpr Percent kAsGood = 4;

/// Backwards, so that the table knows how it ends, as a short search from its start may not.
PvLine valueOfSolution(const GameSearch& game, std::size_t ply, std::span<const Move> solution) {
  PvLine line{.value = -kInfinity, .moves = {solution.begin(), solution.end()}};
  const std::size_t last = std::min(solution.size(), kLongestSolutionSearched);
  for (std::size_t plies = last; plies > 0; --plies) {
    Centipawns value = game.search(ply, solution.first(plies), kNodesAlongSolution).value;
    for (std::size_t back = 0; back < plies; ++back) value = valueOfMove(value);
    if (plies == last || plies == 1) line.value = std::max(line.value, value);
  }
  return line;
}

bool worksToo(Centipawns tried, Centipawns solution) {
  const bool isAsGood = tried >= -kDoubt && winChance(solution) - winChance(tried) < kAsGood;
  return tried >= kClearWin || isAsGood;
}

/// The reply, and one more move each if the solver's is a check or a capture.
Reason defenceIn(const Ply& ply, std::span<const Move> replies, std::span<const Move> solution) {
  Reason reason{.kind = ReasonKind::AllowsDefence,
                .line = {replies[0]},
                .defence = defenceOf(ply, replies[0])};
  if (replies.size() < 3) return reason;
  const Position position = ply.position.after(ply.move).after(replies[0]);
  if (!position.capturedBy(replies[1]) && !position.after(replies[1]).isInCheck()) return reason;
  Reason longer = reason;
  longer.line.assign(replies.begin(), replies.begin() + 3);
  return givesAway(ply, longer, solution) ? reason : longer;
}

/// A review's own rule decides, and its reason serves if it can be told.
std::optional<Attempt> judgeAsReview(const Exercise& exercise, const Record& tried,
                                     Searcher& searcher, const SearchListener& listener) {
  const auto hear = [&](double) { return !listener.onProgress || listener.onProgress(0); };
  const Result<std::vector<ReviewedMove>> review = reviewGame(
      tried, {.skipped = exercise.record.plies().size(), .book = exercise.book}, searcher, hear);
  if (!review) return std::nullopt;
  const ReviewedMove& move = review->front();
  if (exercise.goal == Goal::Opening) {
    if (!move.judgement) return Attempt{Verdict::Good};
    return Attempt{.verdict = Verdict::Wrong, .reason = move.reason};
  }
  if (move.isGoodEnough()) return Attempt{Verdict::Solved};
  if (!move.reason || givesAway(move.ply, *move.reason, exercise.restOfSolution())) {
    return std::nullopt;
  }
  return Attempt{.verdict = Verdict::Wrong, .reason = move.reason};
}

}  // namespace

bool givesAway(const Ply& ply, const Reason& reason, std::span<const Move> solution) {
  if (isMissed(reason.kind) || (!reason.facts.empty() && reason.facts[0].isOmission())) return true;
  if (solution.empty()) return false;
  const PieceKind kind = ply.position.board().kindAt(solution[0].from());
  const std::vector<Position> positions = positionsAlong(ply.position.after(ply.move), reason.line);
  for (std::size_t i = 1; i < reason.line.size(); i += 2) {
    const Move move = reason.line[i];
    // The piece may come from elsewhere, and the move is then written alike.
    if (move.to() == solution[0].to() && positions[i].board().kindAt(move.from()) == kind) {
      return true;
    }
    for (std::size_t own = 0; own < solution.size(); own += 2) {
      if (solution[own] == move) return true;
    }
  }
  return false;
}

std::optional<Reason> whyNot(const GameSearch& game, const PvLine& best, const PvLine& replies) {
  const std::size_t ply = game.plies() - 1;
  const ReviewedMove move{.ply = game.plyAt(ply), .best = best, .reply = replies.value};
  for (const Reason& reason : refutationsOf(Evidence(game, ply, move, replies.moves))) {
    // A side that still wins gives material in a long line because it wants to.
    const bool isIdle = move.value() >= kClearWin && reason.line.size() > 2;
    if (!isIdle && !givesAway(move.ply, reason, best.moves)) return reason;
  }
  if (replies.moves.empty()) return std::nullopt;
  return defenceIn(move.ply, replies.moves, best.moves);
}

Attempt judgeOtherMove(const Exercise& exercise, Move move, Searcher& searcher,
                       const SearchListener& listener) {
  Record tried = exercise.record;
  tried.play(move);
  const bool isMistake = exercise.mistake && exercise.mistake->ply.move == move;
  if ((exercise.goal == Goal::Improve && !isMistake) || exercise.goal == Goal::Opening) {
    if (const auto attempt = judgeAsReview(exercise, tried, searcher, listener)) return *attempt;
  }

  const GameSearch game(tried, searcher, listener);
  const std::size_t ply = exercise.record.plies().size();
  const PvLine best = valueOfSolution(game, ply, exercise.restOfSolution());
  PvLine replies = game.searchSteadily(ply + 1, kNodesForTry);
  if (exercise.goal == Goal::Solution &&
      worksToo(valueOfMove(replies.value) + kDoubt, best.value)) {
    if (!isDecisive(replies.value)) replies = game.searchSteadily(ply + 1, kNodesToConfirm);
    if (worksToo(valueOfMove(replies.value), best.value)) return {Verdict::Good};
  }
  std::optional<Reason> reason = whyNot(game, best, replies);
  // In a lesson a move may be sound, and only not what is asked for. A check is always answered.
  const bool isLesson = exercise.goal != Goal::Solution && exercise.goal != Goal::Improve;
  if (isLesson && reason && reason->kind == ReasonKind::AllowsDefence &&
      !(isWin(best.value) && tried.current().isInCheck())) {
    reason.reset();
  }
  return {.verdict = Verdict::Wrong, .reason = reason};
}

}  // namespace malpan
