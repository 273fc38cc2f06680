#include "search/see.hpp"

namespace malpan {
namespace {

PieceKind cheapestOf(const Board& board, Bitboard pieces) {
  for (const PieceKind kind : kPieceKinds) {
    if ((pieces & board.of(kind)).any()) return kind;
  }
  return PieceKind::King;
}

}  // namespace

bool seeAtLeast(const Position& position, Move move, Centipawns wanted) {
  if (move.isCastling()) return wanted <= 0;
  const Board& board = position.board();
  const Square target = move.to();

  // What the side that captured last has in hand, beyond what it needs.
  Centipawns surplus = immediateGain(position, move) - wanted;
  if (surplus < 0) return false;
  PieceKind exposed = move.promotion().value_or(board.kindAt(move.from()));
  if (exposed == PieceKind::King || surplus >= kSeeValues[exposed]) return true;

  const Bitboard queens = board.of(PieceKind::Queen);
  const Bitboard diagonal = board.of(PieceKind::Bishop) | queens;
  const Bitboard straight = board.of(PieceKind::Rook) | queens;
  const Bitboard leapers =
      (pawnAttacks(Side::White, target) & board.of(Side::Black, PieceKind::Pawn)) |
      (pawnAttacks(Side::Black, target) & board.of(Side::White, PieceKind::Pawn)) |
      (knightAttacks(target) & board.of(PieceKind::Knight)) |
      (kingAttacks(target) & board.of(PieceKind::King));
  Bitboard occupied = board.occupied() - move.from() - move.captureSquare();

  Side last = position.sideToMove();
  while (surplus < kSeeValues[exposed]) {
    const Bitboard attackers = leapers | (diagonalAttacks(target, occupied) & diagonal) |
                               (straightAttacks(target, occupied) & straight);
    const Bitboard answers = attackers & occupied & board.of(opponentOf(last));
    if (answers.none()) break;
    surplus = kSeeValues[exposed] - surplus - 1;
    exposed = cheapestOf(board, answers);
    occupied -= (answers & board.of(exposed)).first();
    last = opponentOf(last);
  }
  return last == position.sideToMove();
}

}  // namespace malpan
