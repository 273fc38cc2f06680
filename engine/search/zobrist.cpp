#include "search/zobrist.hpp"

#include "base/random.hpp"

namespace malpan {
namespace {

struct PieceKeys {
  PieceKeys() {
    Random random(1);
    for (const Side side : kSides) {
      for (const PieceKind kind : kPieceKinds) {
        for (const Square square : kAllSquares) of[side][kind][square] = random.next();
      }
    }
  }

  BySide<ByKind<BySquare<Key>>> of;
};

const PieceKeys kPieceKeys;

}  // namespace

Zobrist::Zobrist(const Position& position) {
  for (const Square square : position.board().occupied()) {
    const Piece piece = position.board().placedAt(square).piece;
    toggle(piece.side(), piece.kind(), square);
  }
  complete(position);
}

Zobrist Zobrist::after(const Position& position, Move move, const Position& next) const {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  Zobrist zobrist = *this;
  if (move.isCastling()) {
    const Castling castling = Castling::of(move);
    zobrist.toggle(us, PieceKind::King, castling.king);
    zobrist.toggle(us, PieceKind::King, castling.kingTarget());
    zobrist.toggle(us, PieceKind::Rook, castling.rook);
    zobrist.toggle(us, PieceKind::Rook, castling.rookTarget());
  } else if (move != kNoMove) {
    const PieceKind kind = board.kindAt(move.from());
    zobrist.toggle(us, kind, move.from());
    zobrist.toggle(us, move.promotion().value_or(kind), move.to());
    if (const Square prey = move.captureSquare(); board.occupied().contains(prey)) {
      zobrist.toggle(opponentOf(us), board.kindAt(prey), prey);
    }
  }
  zobrist.complete(next);
  return zobrist;
}

void Zobrist::toggle(Side side, PieceKind kind, Square square) {
  (kind == PieceKind::Pawn ? pawns_ : pieces_[side]) ^= kPieceKeys.of[side][kind][square];
}

void Zobrist::complete(const Position& position) {
  // Rooks that castle and en-passant squares leave ranks 2 and 7 free for the turn and the rules.
  Bitboard rights = position.castlingRooks();
  if (const std::optional<Square> target = position.enPassantSquare()) rights |= *target;
  const Key state = rights.bits() | (static_cast<Key>(position.sideToMove()) << 8) |
                    (static_cast<Key>(position.rules()) << 9);
  key_ = pawns_ ^ pieces_[Side::White] ^ pieces_[Side::Black] ^ Random(state).next();
}

}  // namespace malpan
