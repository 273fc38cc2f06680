#pragma once

#include <optional>

#include "board/board.hpp"

namespace malpan {

/// The geometry of king and pawn against king.
struct LonePawn {
  Side strong;
  Square pawn;

  /// Nothing unless the kings and one pawn are all that is left.
  static std::optional<LonePawn> on(const Board& board);

  /// A king that has just stepped onto one of these catches the pawn.
  Bitboard square() const;
  /// The pawn promotes by force once its king stands safely on one of these.
  Bitboard keySquares() const;
};

}  // namespace malpan
