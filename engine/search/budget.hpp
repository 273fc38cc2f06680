#pragma once

#include <chrono>
#include <cstdint>

#include "search/request.hpp"

namespace malpan {

/// How long to think about one move.
struct Allowance {
  /// No new depth is begun after about this long.
  Milliseconds usual;
  /// The search is cut off here.
  Milliseconds most;
};

Allowance allowanceFor(const Clock& clock);

/// Counts nodes and time, and says when the search must stop.
class Budget {
 public:
  Budget(const Limits& limits, const SearchListener& listener);

  void countNode() {
    if (!spent_ && ++nodes_ >= nextLook_) look();
  }

  /// The first depth is let past the limits, so that there is a considered move to answer with.
  void finishFirstDepth();

  bool isSpent() const { return spent_; }
  std::uint64_t nodes() const { return nodes_; }
  Milliseconds elapsed() const;

  /// Whether the clock allows another depth. `percent` stretches the usual time.
  bool allowsAnotherDepth(int percent) const;

 private:
  void look();

  const SearchListener& listener_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<Milliseconds> usual_;
  std::optional<Milliseconds> most_;
  std::uint64_t mostNodes_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nextLook_;
  bool spent_ = false;
};

}  // namespace malpan
