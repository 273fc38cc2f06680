#pragma once

#include "rules/position.hpp"
#include "search/centipawns.hpp"

// What a sum of features gets wrong when little is left.
namespace malpan {

inline constexpr int kFullScale = 64;

/// How much of its lead `strong` can expect to keep, out of `kFullScale`.
int scaleFactor(const Position& position, Side strong);

/// Whether the other king is alone, and `strong` has the pieces to mate it.
bool canMopUp(const Board& board, Side strong);

inline std::optional<Side> mopUpSide(const Board& board) {
  for (const Side side : kSides) {
    if (canMopUp(board, side)) return side;
  }
  return std::nullopt;
}

/// The mop-up evaluation, for `strong`: it grows as the bare king is cornered.
Centipawns evaluateMopUp(const Board& board, Side strong);

}  // namespace malpan
