#pragma once

#include <cstdint>

#include "rules/position.hpp"
#include "search/level.hpp"

namespace malpan {

/// A level's state of mind over one move: what it fails to look at, and what it fancies. It does
/// not give material away on a whim: each such error is a move that it overlooked.
class Mind {
 public:
  /// Full strength: it sees everything and has no preferences.
  Mind() = default;
  Mind(Level level, std::uint64_t seed, const Position& root, Move previous);

  const Style& style() const { return style_; }
  bool seesEverything() const { return style_.blindness.deeper == 0; }

  /// `previous` is the move that led to `position`, or `kNoMove`.
  bool overlooks(const Position& position, Move move, Move previous, int ply) const;

  /// What it adds to the value of a move at the root.
  Centipawns fancy(const Position& root, Move move) const;

 private:
  /// The same for a move wherever it occurs, as a blind spot is.
  int roll(Move move, std::uint64_t purpose, int bound) const;

  Style style_;
  std::uint64_t seed_ = 0;
  Move previous_ = kNoMove;
};

}  // namespace malpan
