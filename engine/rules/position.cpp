#include "rules/position.hpp"

#include "rules/move_list.hpp"
#include "rules/setup.hpp"

namespace malpan {

Position::Position(const Setup& setup, RuleSet rules, Bitboard castlingRooks)
    : board_(setup.board),
      castlingRooks_(castlingRooks),
      halfmoveClock_(setup.halfmoveClock),
      moveNumber_(setup.moveNumber),
      turn_(setup.turn),
      rules_(rules) {}

void Position::finishSpecialMove(const Position& before, Move move) {
  const Side us = before.sideToMove();
  if (move.isCastling()) {
    const Castling castling = Castling::of(move);
    board_.move(castling.rook, castling.kingTarget());
    board_.put(castling.rookTarget(), {us, PieceKind::Rook});
    halfmoveClock_ = before.halfmoveClock_ + 1;
    return;
  }
  board_.clear(move.captureSquare());
  if (const std::optional<PieceKind> kind = move.promotion()) board_.put(move.to(), {us, *kind});
}

std::optional<Castling> Position::castlingRight(Side side, Wing wing) const {
  const Bitboard rooks = castlingRooks_ & firstRank(side);
  if (rooks.none()) return std::nullopt;
  const Square king = board_.of(side, PieceKind::King).first();
  const Bitboard rook = rooks & wingSquares(king, wing);
  if (rook.none()) return std::nullopt;
  return Castling{.king = king, .rook = rook.first()};
}

Bitboard Position::enPassantCapturers(Square target) const {
  const Side us = sideToMove();
  Bitboard capturers;
  for (const Square from : pawnAttacks(opponentOf(us), target) & board_.of(us, PieceKind::Pawn)) {
    // Two pawns leave one rank at once, which pin masks miss, so the capture is tried out.
    Board tried = board_;
    tried.move(from, target);
    tried.clear(Move::enPassant(from, target).captureSquare());
    if (tried.kingAttackers(us).none()) capturers |= from;
  }
  return capturers;
}

Bitboard Position::destinations(Square from) const {
  Bitboard reached;
  for (const Move move : MoveList(*this)) {
    if (move.from() == from) reached |= move.to();
  }
  return reached;
}

std::optional<Piece> Position::capturedBy(Move move) const {
  if (move.isCastling() || move == kNoMove) return std::nullopt;
  return board_.pieceAt(move.captureSquare());
}

Position Position::afterRecorded(Move move) const {
  if (move != kNoMove) return after(move);
  Position next = afterNullMove();
  ++next.halfmoveClock_;
  if (sideToMove() == Side::Black) ++next.moveNumber_;
  return next;
}

std::vector<Position> positionsAlong(const Position& start, std::span<const Move> moves) {
  std::vector<Position> positions{start};
  for (const Move move : moves) positions.push_back(positions.back().afterRecorded(move));
  return positions;
}

bool Position::repeats(const Position& other) const {
  return board_ == other.board_ && turn_ == other.turn_ && castlingRooks_ == other.castlingRooks_ &&
         enPassant_ == other.enPassant_;
}

}  // namespace malpan
