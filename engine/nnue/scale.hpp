#pragma once

#include <algorithm>
#include <cstdlib>

#include "base/int_array.hpp"

namespace malpan {

/// Turns the values of a search into Stockfish's centipawns. Each evaluation has its own, fitted
/// when it is made. It is straight between its knots, and past the last adds one for one.
struct Scale {
  static constexpr int kCount = 8;
  static constexpr IntArray<int, kCount + 1> kKnots{{0, 30, 70, 120, 180, 260, 360, 500, 700}};

  /// At each knot but the first. By default it changes nothing.
  IntArray<int, kCount> scores{{30, 70, 120, 180, 260, 360, 500, 700}};

  constexpr int normalise(int value) const {
    if (value < 0) return -normalise(-value);
    int before = 0;
    for (int i = 0; i < kCount; before = scores[i++]) {
      if (value >= kKnots[i + 1]) continue;
      return before + (scores[i] - before) * (value - kKnots[i]) / (kKnots[i + 1] - kKnots[i]);
    }
    return before + value - kKnots[kCount];
  }

  bool isValid() const {
    constexpr int kLargest = 5000;
    return scores[0] > 0 && std::ranges::is_sorted(scores.values) && scores[kCount - 1] <= kLargest;
  }

  bool operator==(const Scale& other) const { return scores.values == other.scores.values; }
};

}  // namespace malpan
