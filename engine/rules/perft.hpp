#pragma once

#include <cstdint>
#include <functional>

#include "rules/position.hpp"

namespace malpan {

/// Deeper counts take years from any position with play in it.
inline constexpr int kMaxPerftDepth = 12;

struct PerftProgress {
  Move move;
  /// The paths that begin with `move`.
  std::uint64_t nodes;
  int movesDone;
  int moveCount;
};

/// Hears of each first move once it is counted, and returns whether to go on.
using PerftListener = std::function<bool(const PerftProgress&)>;

/// Counts the sequences of `depth` legal moves. Draws by rule do not end a sequence.
Result<std::uint64_t> perft(const Position& position, int depth,
                            const PerftListener& listener = {});

}  // namespace malpan
