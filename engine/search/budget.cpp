#include "search/budget.hpp"

#include <algorithm>
#include <limits>

namespace malpan {
namespace {

constexpr std::uint64_t kNodesBetweenLooks = 1024;

/// Enough for the first depth of any position but a heap of queens.
constexpr std::uint64_t kGraceNodes = 8192;

}  // namespace

Allowance allowanceFor(const Clock& clock) {
  constexpr int kMovesExpected = 24;
  const int moves = std::clamp(clock.movesToGo.value_or(kMovesExpected), 1, kMovesExpected);
  const Milliseconds share = clock.remaining / moves + clock.increment * 3 / 4;
  const Milliseconds most = std::min(share * 4, clock.remaining * 3 / 4);
  // The last depth begun runs on past `usual`, which brings the average up to the share.
  return {.usual = std::min(share * 2 / 3, most), .most = most};
}

Budget::Budget(const Limits& limits, const SearchListener& listener)
    : listener_(listener),
      mostNodes_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
      nextLook_(kGraceNodes) {
  // Time is kept back for noticing the deadline and for answering.
  if (limits.moveTime) most_ = *limits.moveTime - Milliseconds(2);
  if (limits.clock) {
    const Allowance allowance = allowanceFor(*limits.clock);
    usual_ = allowance.usual;
    most_ = std::min(allowance.most, most_.value_or(allowance.most));
  }
}

void Budget::finishFirstDepth() { look(); }

Milliseconds Budget::elapsed() const {
  return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_);
}

bool Budget::allowsAnotherDepth(int percent) const {
  return !usual_ || elapsed() * 100 < *usual_ * percent;
}

void Budget::look() {
  nextLook_ = std::min(nodes_ + kNodesBetweenLooks, mostNodes_);
  spent_ = spent_ || nodes_ >= mostNodes_ || (most_ && elapsed() >= *most_) ||
           (listener_.onProgress && !listener_.onProgress(nodes_));
}

}  // namespace malpan
