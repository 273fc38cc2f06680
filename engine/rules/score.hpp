#pragma once

#include <optional>

#include "board/board.hpp"

namespace malpan {

/// Material, kept exact as a number of half-points.
class Score {
 public:
  constexpr Score() = default;
  static constexpr Score ofHalfPoints(int halfPoints) { return Score(halfPoints); }

  constexpr int halfPoints() const { return halfPoints_; }
  constexpr double points() const { return halfPoints_ / 2.0; }

  constexpr bool operator==(const Score&) const = default;

 private:
  constexpr explicit Score(int halfPoints) : halfPoints_(halfPoints) {}

  int halfPoints_ = 0;
};

/// Queen 9, rook 5, bishop 3, knight 2.5, pawn 1; a pawn that shares its file with another of its
/// colour, 0.5.
BySide<Score> scoresOf(const Board& board);

std::optional<Side> leaderOf(const BySide<Score>& scores);

/// Material as players count it, which is neither the game's score nor the evaluation.
using Points = int;

inline constexpr ByKind<Points> kPoints{{1, 3, 3, 5, 9, 0}};

Points pointsOf(const Board& board, Side side);

}  // namespace malpan
