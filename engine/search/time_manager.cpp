#include "search/time_manager.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace malpan {
namespace {

constexpr std::uint64_t kNodesBetweenChecks = 1024;

/// Enough for the first depth of any position but a heap of queens.
constexpr std::uint64_t kGraceNodes = 8192;

}  // namespace

TimeLimits timeLimitsFor(const Clock& clock) {
  constexpr int kMovesExpected = 24;
  const int moves = std::clamp(clock.movesToGo.value_or(kMovesExpected), 1, kMovesExpected);
  const Milliseconds share = clock.remaining / moves + clock.increment * 3 / 4;
  const Milliseconds hard = std::min(share * 4, clock.remaining * 3 / 4);
  // The last depth begun runs on past the soft limit, which brings the average up to the share.
  return {.soft = std::min(share * 2 / 3, hard), .hard = hard};
}

TimeManager::TimeManager(const Limits& limits, const SearchListener& listener, Instant start)
    : listener_(&listener),
      start_(start),
      nodeLimit_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
      nextCheck_(kGraceNodes),
      ponders_(listener.isPondering && listener.isPondering()) {
  // Time is kept back for noticing the deadline and for answering.
  if (limits.moveTime) hardLimit_ = *limits.moveTime - Milliseconds(2);
  if (limits.clock) {
    const TimeLimits times = timeLimitsFor(*limits.clock);
    softLimit_ = times.soft;
    hardLimit_ = std::min(times.hard, hardLimit_.value_or(times.hard));
  }
}

void TimeManager::finishFirstDepth() { checkLimits(); }

Milliseconds TimeManager::elapsed() const {
  return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_);
}

bool TimeManager::allowsAnotherDepth(int percent) const {
  return ponders_ || !softLimit_ || elapsed() * 100 < *softLimit_ * percent;
}

bool TimeManager::allowsPreparation() const { return !hardLimit_ || elapsed() * 2 < *hardLimit_; }

void TimeManager::checkLimits() {
  nextCheck_ = std::min(nodes_ + kNodesBetweenChecks, nodeLimit_);
  stopped_ = stopped_ || nodes_ >= nodeLimit_ ||
             (listener_->onProgress && !listener_->onProgress(nodes_)) || isOutOfTime();
}

/// The time spent on the opponent's clock counts, so a move that was foreseen comes sooner.
bool TimeManager::isOutOfTime() {
  if (ponders_ && listener_->isPondering()) return false;
  const bool wasHit = std::exchange(ponders_, false);
  if (wasHit && softLimit_ && elapsed() >= 2 * *softLimit_) return true;
  return hardLimit_ && elapsed() >= *hardLimit_;
}

}  // namespace malpan
