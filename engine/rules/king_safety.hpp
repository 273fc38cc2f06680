#pragma once

#include "board/board.hpp"

namespace malpan {

/// The check mask and the pin masks. By default they forbid nothing.
struct LegalityMasks {
  /// Where a move must end: on the checking piece or in its way.
  Bitboard checkMask = kAllSquares;
  /// The lines from the king to each pinning piece, that piece included.
  Bitboard straightPins{};
  Bitboard diagonalPins{};
};

template <Side Us>
[[gnu::always_inline]] inline LegalityMasks findLegalityMasks(const Board& board, Square king) {
  constexpr Side kThem = opponentOf(Us);
  LegalityMasks masks;

  // Two checks have no square in common, which leaves only the king a move.
  const Bitboard leapers = (knightAttacks(king) & board.of(kThem, PieceKind::Knight)) |
                           (pawnAttacks(Us, king) & board.of(kThem, PieceKind::Pawn));
  for (const Square leaper : leapers) masks.checkMask &= leaper;

  const auto traceLines = [&](Bitboard sliders, Bitboard& pins) {
    for (const Square slider : sliders) {
      const Bitboard gap = between(king, slider);
      const Bitboard shields = gap & board.occupied();
      if (shields.none()) {
        masks.checkMask &= gap | slider;
      } else if (!shields.several() && (shields & board.of(Us)).any()) {
        pins |= gap | slider;
      }
    }
  };
  traceLines(straightRays(king) & board.straightSliders(kThem), masks.straightPins);
  traceLines(diagonalRays(king) & board.diagonalSliders(kThem), masks.diagonalPins);
  return masks;
}

/// The squares on which the king would be attacked, those behind it on a slider's line included.
template <Side Us>
[[gnu::always_inline]] inline Bitboard findKingDanger(const Board& board, Square king) {
  constexpr Side kThem = opponentOf(Us);
  const Bitboard occupied = board.occupied() - king;
  Bitboard danger = pawnAttacks(kThem, board.of(kThem, PieceKind::Pawn));
  for (const Square from : board.of(kThem, PieceKind::King)) danger |= kingAttacks(from);
  for (const Square from : board.of(kThem, PieceKind::Knight)) danger |= knightAttacks(from);
  for (const Square from : board.diagonalSliders(kThem)) danger |= diagonalAttacks(from, occupied);
  for (const Square from : board.straightSliders(kThem)) danger |= straightAttacks(from, occupied);
  return danger;
}

}  // namespace malpan
