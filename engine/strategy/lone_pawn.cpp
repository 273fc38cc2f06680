#include "strategy/lone_pawn.hpp"

#include <algorithm>

namespace malpan {

std::optional<LonePawn> LonePawn::on(const Board& board) {
  const Bitboard pawns = board.of(PieceKind::Pawn);
  if (pawns.count() != 1 || (board.occupied() - pawns) != board.of(PieceKind::King)) {
    return std::nullopt;
  }
  return LonePawn{board.placedAt(pawns.first()).piece.side(), pawns.first()};
}

Bitboard LonePawn::square() const {
  // From its home rank, a double step saves a move.
  const int moves = std::min(pawn.rank().distanceTo(lastRank(strong)), 5);
  Bitboard squares = Square(pawn.file(), lastRank(strong));
  for (int step = 0; step < moves; ++step) squares |= kingStepsFrom(squares);
  return squares;
}

Bitboard LonePawn::keySquares() const {
  const int rank = pawn.rank().distanceTo(firstRank(strong)) + 1;
  const auto row = [this](int number) { return Bitboard(Rank::of(strong, std::min(number, 8))); };
  const Bitboard beside = sideways(pawn.file());
  if (pawn.file() == kFileA || pawn.file() == kFileH) return beside & (row(7) | row(8));
  const Bitboard near = rank >= 5 ? row(std::min(rank + 1, 7)) : Bitboard();
  return ((beside | pawn.file()) & (row(rank + 2) | near)) - pawn;
}

}  // namespace malpan
