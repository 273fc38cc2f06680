#pragma once

#include <span>

#include "rules/position.hpp"

namespace malpan {

/// A position, and as much as is known of how it came about. It owns neither.
struct GameHistory {
  /// One more than the moves.
  std::span<const Position> positions;
  std::span<const Move> moves;

  const Position& current() const { return positions.back(); }
  int plies() const { return static_cast<int>(moves.size()); }

  /// 1 is the opponent's last move. `kNoMove` if it is not known.
  Move moveAgo(int ago) const {
    return ago > plies() ? kNoMove : moves[static_cast<std::size_t>(plies() - ago)];
  }
  /// Where that move was made. It must be known.
  const Position& positionAgo(int ago) const {
    return positions[static_cast<std::size_t>(plies() - ago)];
  }

  GameHistory lastPlies(std::size_t count) const {
    return {.positions = positions.last(count + 1), .moves = moves.last(count)};
  }

  /// How often `next`, one move on, has stood before.
  int occurrencesOf(const Position& next) const {
    int count = 0;
    for (int ago = 3; ago <= plies() && ago < next.halfmoveClock(); ago += 2) {
      if (positionAgo(ago).repeats(next)) ++count;
    }
    return count;
  }
};

}  // namespace malpan
