#pragma once

#include <array>
#include <span>

#include "board/bitboard.hpp"

// Attacks worked out a step at a time. Slow: this fills the tables behind attacks.hpp.
namespace malpan {

struct Step {
  int files;
  int ranks;
};

inline constexpr std::array<Step, 4> kStraightSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
inline constexpr std::array<Step, 4> kDiagonalSteps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// The squares reached by repeating each step up to and including the first occupied one.
constexpr Bitboard walkRays(Square from, std::span<const Step> steps, Bitboard occupied) {
  Bitboard reached;
  for (const Step step : steps) {
    int file = from.file().index() + step.files;
    int rank = from.rank().index() + step.ranks;
    while (file >= 0 && file < axis::kLength && rank >= 0 && rank < axis::kLength) {
      const Square square{File(file), Rank(rank)};
      reached |= square;
      if (occupied.contains(square)) break;
      file += step.files;
      rank += step.ranks;
    }
  }
  return reached;
}

/// The squares on which a piece shortens a ray. A ray's last square has nothing behind it to hide.
constexpr Bitboard blockerSquares(Square from, std::span<const Step> steps) {
  const Bitboard edges = ((kFileA | kFileH) - from.file()) | ((Rank(0) | Rank(7)) - from.rank());
  return walkRays(from, steps, {}) - edges;
}

template <class Action>
constexpr void forEachSubset(Bitboard set, Action action) {
  Bitboard subset;
  do {
    action(subset);
    subset = Bitboard(subset.bits() - set.bits()) & set;
  } while (subset.any());
}

}  // namespace malpan
