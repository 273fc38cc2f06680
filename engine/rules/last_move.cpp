#include "rules/last_move.hpp"

#include "rules/castling.hpp"
#include "rules/causes.hpp"

namespace malpan {
namespace {

/// Takes back each move that the waiting side could have made, to see if the check goes with it.
class Retraction {
 public:
  explicit Retraction(const Position& position)
      : board_(position.board()),
        checked_(position.sideToMove()),
        mover_(opponentOf(checked_)),
        anyCastling_(position.rules() == RuleSet::Chess960) {}

  bool endsCheck() const {
    for (const Square to : board_.of(mover_)) {
      const PieceKind kind = board_.kindAt(to);
      const bool promoted = kind != PieceKind::King && to.rank() == lastRank(mover_);
      if ((kind == PieceKind::Pawn || promoted) && byPawn(to)) return true;
      if (kind == PieceKind::Pawn) continue;
      for (const Square from : pieceAttacks(kind, to, board_.occupied()) - board_.occupied()) {
        if (by(kind, from, to, std::nullopt) || by(kind, from, to, to)) return true;
      }
    }
    return byCastling(Wing::Kingside) || byCastling(Wing::Queenside);
  }

 private:
  bool isQuiet(const Board& before) const { return before.kingAttackers(checked_).none(); }

  /// What was captured matters only by standing in the way.
  bool by(PieceKind kind, Square from, Square to, std::optional<Square> captured) const {
    constexpr int kMostMen = 16;
    if (board_.occupied().contains(from)) return false;
    if (kind == PieceKind::Pawn && from.rank() == firstRank(mover_)) return false;
    if (captured && board_.of(checked_).count() == kMostMen) return false;
    Board before = board_;
    before.clear(to);
    before.put(from, {mover_, kind});
    if (captured) before.put(*captured, {checked_, PieceKind::Knight});
    return isQuiet(before);
  }

  bool byPawn(Square to) const {
    const int forward = forwardOffset(mover_);
    const Square behind = to.shifted(-forward);
    const bool clear = !board_.occupied().contains(behind);
    if (by(PieceKind::Pawn, behind, to, std::nullopt)) return true;
    if (clear && to.rank() == Rank::of(mover_, 4) &&
        by(PieceKind::Pawn, behind.shifted(-forward), to, std::nullopt)) {
      return true;
    }
    const bool enPassant = clear && to.rank() == Rank::of(mover_, 6) &&
                           !board_.occupied().contains(to.shifted(forward));
    for (const Square from : pawnAttacks(checked_, to)) {
      if (by(PieceKind::Pawn, from, to, to)) return true;
      if (enPassant && by(PieceKind::Pawn, from, to, behind)) return true;
    }
    return false;
  }

  bool byCastling(Wing wing) const {
    const Rank rank = firstRank(mover_);
    const Castling usual{.king = {kFileE, rank},
                         .rook = {wing == Wing::Kingside ? kFileH : kFileA, rank}};
    if (board_.pieceAt(usual.kingTarget()) != Piece(mover_, PieceKind::King) ||
        board_.pieceAt(usual.rookTarget()) != Piece(mover_, PieceKind::Rook)) {
      return false;
    }
    Board without = board_;
    without.clear(usual.kingTarget());
    without.clear(usual.rookTarget());
    const Bitboard free = rank - without.occupied();
    for (const Square king : anyCastling_ ? free : free& usual.king) {
      for (const Square rook : free&(anyCastling_ ? wingSquares(king, wing) : usual.rook)) {
        if ((Castling{king, rook}.mustBeEmpty() & without.occupied()).any()) continue;
        Board before = without;
        before.put(king, {mover_, PieceKind::King});
        before.put(rook, {mover_, PieceKind::Rook});
        if (isQuiet(before)) return true;
      }
    }
    return false;
  }

  const Board& board_;
  Side checked_;
  Side mover_;
  bool anyCastling_;
};

}  // namespace

std::optional<Error> findImpossibleCheck(const Position& position) {
  const Bitboard checkers = position.board().kingAttackers(position.sideToMove());
  if (position.rules() == RuleSet::KingCapture || checkers.none() ||
      Retraction(position).endsCheck()) {
    return std::nullopt;
  }
  Facts facts{.side = position.sideToMove()};
  for (const Square square : checkers)
    facts.text += (facts.text.empty() ? "" : ", ") + square.name();
  return Error{cause::kImpossibleCheck, facts};
}

}  // namespace malpan
