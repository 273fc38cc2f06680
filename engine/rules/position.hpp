#pragma once

#include <optional>

#include "board/board.hpp"
#include "board/move.hpp"
#include "board/turn.hpp"
#include "rules/castling.hpp"
#include "rules/error.hpp"
#include "rules/rule_set.hpp"

namespace malpan {

struct Setup;
struct ValidSetup;

/// A position that is legal by construction: only `validate` and a move make one.
class Position {
 public:
  const Board& board() const { return board_; }
  RuleSet rules() const { return rules_; }
  Side sideToMove() const { return turn_.side(); }
  int halfmoveClock() const { return halfmoveClock_; }
  int moveNumber() const { return moveNumber_; }

  /// The rooks, of both sides, that may still castle.
  Bitboard castlingRooks() const { return castlingRooks_; }

  /// The right to castle on one wing, whether or not the way is clear.
  std::optional<Castling> castlingRight(Side side, Wing wing) const;

  /// Set only when the capture is legal.
  std::optional<Square> enPassantSquare() const {
    return enPassant_.any() ? std::optional(enPassant_.first()) : std::nullopt;
  }

  /// The pawns that can legally take en passant on `target`.
  Bitboard enPassantCapturers(Square target) const;

  bool isInCheck() const { return board_.kingAttackers(sideToMove()).any(); }

  /// The squares that the piece on `from` can legally move to; for castling, its rook's square.
  Bitboard destinations(Square from) const;
  bool canReach(Square from, Square target) const { return destinations(from).contains(target); }

  std::optional<Piece> capturedBy(Move move) const;

  /// The move must be legal.
  Position after(Move move) const {
    Position next = *this;
    if (sideToMove() == Side::White) {
      next.play<Side::White>(move);
    } else {
      next.play<Side::Black>(move);
    }
    return next;
  }

  /// The same board with the other side to move. The side that passes must not be in check.
  Position afterPass() const {
    Position next = *this;
    next.enPassant_ = {};
    next.turn_.pass();
    return next;
  }

  /// Whether the two count as one for repetition: the counters do not matter.
  bool repeats(const Position& other) const;

 private:
  friend Result<ValidSetup> validate(const Setup& setup, RuleSet rules);

  Position(const Setup& setup, RuleSet rules, Bitboard castlingRooks);

  template <Side Us>
  void play(Move move);

  void offerEnPassant(Square target) {
    if (enPassantCapturers(target).any()) enPassant_ = target;
  }

  Board board_;
  Bitboard castlingRooks_;
  Bitboard enPassant_;
  int halfmoveClock_;
  int moveNumber_;
  Turn turn_;
  RuleSet rules_;
};

template <Side Us>
void Position::play(Move move) {
  const Square from = move.from();
  const Square to = move.to();
  const bool isPawn = board_.of(PieceKind::Pawn).contains(from);
  const bool isCapture = board_.of(opponentOf(Us)).contains(to);

  halfmoveClock_ = isPawn || isCapture ? 0 : halfmoveClock_ + 1;
  if (Us == Side::Black) ++moveNumber_;
  castlingRooks_ -= from | to;
  if (board_.of(PieceKind::King).contains(from)) castlingRooks_ -= firstRank(Us);
  enPassant_ = {};
  turn_.pass();

  if (move.isCastling()) {
    const Castling castling = Castling::of(move);
    board_.clear(castling.rook);
    board_.move(castling.king, castling.kingTarget());
    board_.put(castling.rookTarget(), {Us, PieceKind::Rook});
    return;
  }

  board_.move(from, to);
  if (!isPawn) return;
  if (const std::optional<PieceKind> promotion = move.promotion()) {
    board_.clear(to);
    board_.put(to, {Us, *promotion});
  } else if (move.isEnPassant()) {
    board_.clear(move.captureSquare());
  } else if (to.index() - from.index() == 2 * forwardOffset(Us)) {
    const Square skipped = from.shifted(forwardOffset(Us));
    const Bitboard neighbours =
        pawnAttacks(Us, skipped) & board_.of(opponentOf(Us), PieceKind::Pawn);
    if (neighbours.any() && rules_ != RuleSet::KingCapture) offerEnPassant(skipped);
  }
}

}  // namespace malpan
