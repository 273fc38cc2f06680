#pragma once

#include "rules/position.hpp"
#include "search/centipawns.hpp"

// What a sum of features gets wrong when little is left.
namespace malpan {

inline constexpr int kFullScale = 64;

/// How much of its lead `strong` can expect to keep, out of `kFullScale`.
int winningChances(const Position& position, Side strong);

/// Whether the other king is alone, and `strong` has the pieces to mate it.
bool huntsBareKing(const Board& board, Side strong);

inline std::optional<Side> hunterOn(const Board& board) {
  for (const Side side : kSides) {
    if (huntsBareKing(board, side)) return side;
  }
  return std::nullopt;
}

/// For `strong`, in such a hunt: it grows as the king is cornered.
Centipawns evaluateHunt(const Board& board, Side strong);

}  // namespace malpan
