#pragma once

#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// Round figures for judging exchanges, whatever the evaluation thinks.
inline constexpr ByKind<Centipawns> kSeeValues{{100, 320, 330, 500, 950, 10'000}};

/// Whether the move changes the material: a capture or a promotion.
inline bool isNoisy(const Position& position, Move move) {
  return position.board().of(opponentOf(position.sideToMove())).contains(move.to()) ||
         move.isEnPassant() || move.promotion();
}

/// What the move takes and promotes to, before any recapture.
inline Centipawns immediateGain(const Position& position, Move move) {
  const Board& board = position.board();
  const Square prey = move.captureSquare();
  Centipawns gain = 0;
  if (board.of(opponentOf(position.sideToMove())).contains(prey)) {
    gain = kSeeValues[board.kindAt(prey)];
  }
  if (const std::optional<PieceKind> kind = move.promotion()) {
    gain += kSeeValues[*kind] - kSeeValues[PieceKind::Pawn];
  }
  return gain;
}

/// Static exchange evaluation: whether the move nets at least `wanted` when both sides go on
/// capturing on its square for as long as it pays, cheapest piece first. Pins are not seen.
bool seeAtLeast(const Position& position, Move move, Centipawns wanted);

}  // namespace malpan
