#pragma once

#include "board/board.hpp"

namespace malpan {

/// What the duty to protect the king leaves the other pieces. By default, everything.
struct KingDuty {
  /// Where a move must end: on the checking piece or in its way.
  Bitboard answers = kAllSquares;
  /// The lines from the king to each pinning piece, that piece included.
  Bitboard straightPins{};
  Bitboard diagonalPins{};
};

template <Side Us>
[[gnu::always_inline]] inline KingDuty findKingDuty(const Board& board, Square king) {
  constexpr Side kThem = opponentOf(Us);
  KingDuty duty;

  // Two checks have no square in common, which leaves only the king a move.
  const Bitboard leapers = (knightAttacks(king) & board.of(kThem, PieceKind::Knight)) |
                           (pawnAttacks(Us, king) & board.of(kThem, PieceKind::Pawn));
  for (const Square leaper : leapers) duty.answers &= leaper;

  const auto traceLines = [&](Bitboard sliders, Bitboard& pins) {
    for (const Square slider : sliders) {
      const Bitboard gap = between(king, slider);
      const Bitboard shields = gap & board.occupied();
      if (shields.none()) {
        duty.answers &= gap | slider;
      } else if (!shields.several() && (shields & board.of(Us)).any()) {
        pins |= gap | slider;
      }
    }
  };
  traceLines(straightRays(king) & board.straightSliders(kThem), duty.straightPins);
  traceLines(diagonalRays(king) & board.diagonalSliders(kThem), duty.diagonalPins);
  return duty;
}

/// The squares on which the king would be attacked, those behind it on a slider's line included.
template <Side Us>
[[gnu::always_inline]] inline Bitboard findKingDanger(const Board& board, Square king) {
  constexpr Side kThem = opponentOf(Us);
  const Bitboard occupied = board.occupied() - king;
  // The side that has just moved always has its king.
  Bitboard danger = kingAttacks(board.of(kThem, PieceKind::King).first()) |
                    pawnAttacks(kThem, board.of(kThem, PieceKind::Pawn));
  for (const Square from : board.of(kThem, PieceKind::Knight)) danger |= knightAttacks(from);
  for (const Square from : board.diagonalSliders(kThem)) danger |= diagonalAttacks(from, occupied);
  for (const Square from : board.straightSliders(kThem)) danger |= straightAttacks(from, occupied);
  return danger;
}

}  // namespace malpan
