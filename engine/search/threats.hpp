#pragma once

#include "rules/position.hpp"

namespace malpan {

/// The squares that the waiting side attacks.
struct Threats {
  Bitboard all;
  /// Where a piece of each kind could be taken by one that is worth less.
  ByKind<Bitboard> byLesser;
};

inline void findThreats(const Position& position, Threats& threats) {
  const Board& board = position.board();
  const Side them = opponentOf(position.sideToMove());
  Bitboard attacked = pawnAttacks(them, board.of(them, PieceKind::Pawn));
  const auto add = [&](PieceKind kind) {
    for (const Square from : board.of(them, kind)) {
      attacked |= pieceAttacks(kind, from, board.occupied());
    }
  };
  threats.byLesser[PieceKind::Knight] = threats.byLesser[PieceKind::Bishop] = attacked;
  add(PieceKind::Knight);
  add(PieceKind::Bishop);
  threats.byLesser[PieceKind::Rook] = attacked;
  add(PieceKind::Rook);
  threats.byLesser[PieceKind::Queen] = attacked;
  add(PieceKind::Queen);
  add(PieceKind::King);
  threats.all = attacked;
}

}  // namespace malpan
