#pragma once

#include <chrono>
#include <cstdint>

#include "search/request.hpp"

namespace malpan {

/// How long to think about one move.
struct TimeLimits {
  /// No new depth is begun after about this long.
  Milliseconds soft;
  /// The search is cut off here.
  Milliseconds hard;
};

TimeLimits timeLimitsFor(const Clock& clock);

/// Counts nodes and time, and says when the search must stop.
class TimeManager {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  TimeManager() = default;
  /// The listener must outlive its use.
  TimeManager(const Limits& limits, const SearchListener& listener, Instant start);

  void countNode() {
    if (!stopped_ && ++nodes_ >= nextCheck_) checkLimits();
  }

  /// The first depth is let past the limits, so that there is a considered move to answer with.
  void finishFirstDepth();

  bool shouldStop() const { return stopped_; }
  std::uint64_t nodes() const { return nodes_; }
  Milliseconds elapsed() const;

  /// Whether the clock allows another depth. `percent` stretches the soft limit.
  bool allowsAnotherDepth(int percent) const;

  /// Whether enough is left for a search, after more work that must come before it.
  bool allowsPreparation() const;

 private:
  void checkLimits();
  bool isOutOfTime();

  const SearchListener* listener_ = nullptr;
  Instant start_;
  std::optional<Milliseconds> softLimit_;
  std::optional<Milliseconds> hardLimit_;
  std::uint64_t nodeLimit_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t nextCheck_ = 0;
  bool stopped_ = false;
  bool ponders_ = false;
};

}  // namespace malpan
