#include "search/keys.hpp"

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

Keys::Keys(const Position& position) {
  for (const Square square : position.board().occupied()) {
    const Piece piece = position.board().placedAt(square).piece;
    toggle(piece.side(), piece.kind(), square);
  }
  complete(position);
}

Keys Keys::after(const Position& position, Move move, const Position& next) const {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  Keys keys = *this;
  if (move.isCastling()) {
    const Castling castling = Castling::of(move);
    keys.toggle(us, PieceKind::King, castling.king);
    keys.toggle(us, PieceKind::King, castling.kingTarget());
    keys.toggle(us, PieceKind::Rook, castling.rook);
    keys.toggle(us, PieceKind::Rook, castling.rookTarget());
  } else if (move != kNoMove) {
    const PieceKind kind = board.kindAt(move.from());
    keys.toggle(us, kind, move.from());
    keys.toggle(us, move.promotion().value_or(kind), move.to());
    if (const Square prey = move.captureSquare(); board.occupied().contains(prey)) {
      keys.toggle(opponentOf(us), board.kindAt(prey), prey);
    }
  }
  keys.complete(next);
  return keys;
}

void Keys::toggle(Side side, PieceKind kind, Square square) {
  (kind == PieceKind::Pawn ? pawns_ : pieces_[side]) ^= kPieceKeys.of[side][kind][square];
}

void Keys::complete(const Position& position) {
  // Rooks that castle and en-passant squares leave ranks 2 and 7 free for the turn and the rules.
  Bitboard rights = position.castlingRooks();
  if (const std::optional<Square> target = position.enPassantSquare()) rights |= *target;
  const Key state = rights.bits() | (static_cast<Key>(position.sideToMove()) << 8) |
                    (static_cast<Key>(position.rules()) << 9);
  whole_ = pawns_ ^ pieces_[Side::White] ^ pieces_[Side::Black] ^ Random(state).next();
}

}  // namespace malpan
