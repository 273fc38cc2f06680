#include "board/board.hpp"

#include <cstddef>

namespace malpan {

Board Board::starting() {
  return starting({PieceKind::Rook, PieceKind::Knight, PieceKind::Bishop, PieceKind::Queen,
                   PieceKind::King, PieceKind::Bishop, PieceKind::Knight, PieceKind::Rook});
}

Board Board::starting(const BackRank& backRank) {
  Board board;
  for (const Side side : kSides) {
    for (const Square square : Bitboard(firstRank(side))) {
      board.put(square, {side, backRank[static_cast<std::size_t>(square.file().index())]});
      board.put({square.file(), pawnHomeRank(side)}, {side, PieceKind::Pawn});
    }
  }
  return board;
}

std::optional<Piece> Board::pieceAt(Square square) const {
  if (!occupied().contains(square)) return std::nullopt;
  return placedAt(square).piece;
}

PlacedPiece Board::placedAt(Square square) const {
  assert(occupied().contains(square));
  const Side side = of(Side::White).contains(square) ? Side::White : Side::Black;
  return {.piece = {side, kindAt(square)}, .square = square};
}

Bitboard Board::attackers(Square target, Side side) const {
  return (pawnAttacks(opponentOf(side), target) & of(side, PieceKind::Pawn)) |
         (knightAttacks(target) & of(side, PieceKind::Knight)) |
         (kingAttacks(target) & of(side, PieceKind::King)) |
         (straightAttacks(target, occupied()) & straightSliders(side)) |
         (diagonalAttacks(target, occupied()) & diagonalSliders(side));
}

Bitboard Board::kingAttackers(Side side) const {
  const Bitboard king = of(side, PieceKind::King);
  return king.any() ? attackers(king.first(), opponentOf(side)) : Bitboard();
}

}  // namespace malpan
