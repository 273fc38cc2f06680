#pragma once

#include <algorithm>
#include <vector>

#include "explorer/move_stats.hpp"

namespace malpan {

/// The order of UCI text, which no change to the move generator disturbs.
constexpr int placeOfMove(Move move) {
  const auto place = [](Square square) { return square.index() % 8 * 8 + square.index() / 8; };
  const int promotion = static_cast<int>(move.promotion().value_or(PieceKind::Pawn));
  return (place(move.from()) * kSquareCount + place(move.to())) * 8 + promotion;
}

inline void sortMostPlayedFirst(std::vector<MoveStats>& moves) {
  std::ranges::sort(moves, [](const MoveStats& a, const MoveStats& b) {
    return a.games != b.games ? a.games > b.games : placeOfMove(a.move) < placeOfMove(b.move);
  });
}

}  // namespace malpan
