#pragma once

#include <algorithm>

#include "rules/position.hpp"
#include "search/centipawns.hpp"

// What an evaluation gets wrong when little is left.
namespace malpan {

inline constexpr int kFullScale = 64;

/// Whether a capture may be worth far more than it takes, by leaving a known win or draw.
inline bool hasFewPieces(const Board& board) {
  return std::min(board.of(Side::White).count(), board.of(Side::Black).count()) <= 4;
}

/// The value, for the side to move, of an ending that theory has settled. It grows with progress.
std::optional<Centipawns> knownEnding(const Position& position);

/// How much of its lead `strong` can expect to keep, out of `kFullScale`, if the ending is of a
/// kind that is mostly drawn.
std::optional<int> drawishScale(const Position& position, Side strong);

/// The same for any position, as the hand-written evaluation needs it.
int scaleFactor(const Position& position, Side strong);

/// Whether the other king is alone, and `strong` has the pieces to mate it.
bool canMopUp(const Board& board, Side strong);

}  // namespace malpan
