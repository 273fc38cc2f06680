#pragma once

#include <optional>
#include <span>
#include <vector>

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
  Position after(Move move) const { return {*this, move}; }

  /// The same board with the other side to move. The side that passes must not be in check.
  Position afterNullMove() const {
    Position next = *this;
    next.enPassant_ = {};
    next.turn_.pass();
    return next;
  }

  /// `after`, where `kNoMove` is a recorded null move. That counts as a move, unlike a search's
  /// pass.
  Position afterRecorded(Move move) const;

  /// Whether the two count as one for repetition: the counters do not matter.
  bool repeats(const Position& other) const;

 private:
  friend Result<ValidSetup> validate(const Setup& setup, RuleSet rules);
  friend Result<Position> validateLesson(const Setup& setup);

  Position(const Setup& setup, RuleSet rules, Bitboard castlingRooks);

  /// Built member by member: in wasm, copying the whole first is a call to `memcpy`.
  Position(const Position& before, Move move);

  /// Castling, promotion and en passant, once the piece has been moved as any other would be.
  void finishSpecialMove(const Position& before, Move move);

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

/// The start, and the position after each move. A move may be a recorded null move.
std::vector<Position> positionsAlong(const Position& start, std::span<const Move> moves);

[[gnu::always_inline]] inline Position::Position(const Position& before, Move move)
    : board_(before.board_.moved(move.from(), move.to())),
      castlingRooks_(before.castlingRooks_ - (move.from() | move.to())),
      halfmoveClock_(before.halfmoveClock_ + 1),
      moveNumber_(before.moveNumber_ + (before.sideToMove() == Side::Black ? 1 : 0)),
      turn_(before.turn_),
      rules_(before.rules_) {
  const Side us = before.sideToMove();
  const Bitboard from = move.from();
  const Bitboard to = move.to();
  const Bitboard pawns = before.board_.of(PieceKind::Pawn);
  turn_.pass();
  if (((pawns & from) | (before.board_.occupied() & to)).any()) halfmoveClock_ = 0;
  if ((before.board_.of(PieceKind::King) & from).any()) castlingRooks_ -= firstRank(us);

  if (!move.isPlain()) {
    finishSpecialMove(before, move);
  } else if ((move.from().index() ^ move.to().index()) == 16 && (pawns & from).any()) {
    const Bitboard beside = (to - kFileA).shifted(-1) | (to - kFileH).shifted(1);
    if ((beside & (pawns - board_.of(us))).any() && rules_ != RuleSet::KingCapture) {
      offerEnPassant(move.from().shifted(forwardOffset(us)));
    }
  }
}

}  // namespace malpan
