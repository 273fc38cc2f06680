#include "board/piece.hpp"

#include <algorithm>

namespace malpan {
namespace {

bool pawnCanMove(Side side, Square from, Square to) {
  const bool ahead = side == Side::White ? to.isHigherThan(from) : from.isHigherThan(to);
  if (!ahead) return false;
  if (from.rankDistance(to) == 1) return from.fileDistance(to) <= 1;
  return from.rankDistance(to) == 2 && from.isOnSameFile(to) && from.rank() == pawnHomeRank(side);
}

}  // namespace

bool Piece::canMove(Square from, Square to) const {
  switch (kind_) {
    case PieceKind::Pawn: return pawnCanMove(side_, from, to);
    case PieceKind::Knight: return from.fileDistance(to) * from.rankDistance(to) == 2;
    case PieceKind::Bishop: return from.isOnDiagonal(to);
    case PieceKind::Rook: return from.isOnStraightLine(to);
    case PieceKind::Queen: return from.isOnDiagonal(to) || from.isOnStraightLine(to);
    case PieceKind::King: return std::max(from.fileDistance(to), from.rankDistance(to)) == 1;
  }
  return false;
}

}  // namespace malpan
