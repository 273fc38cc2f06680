#include "rules/referee.hpp"

#include "rules/causes.hpp"
#include "rules/move_list.hpp"
#include "rules/refusal.hpp"

namespace malpan {
namespace {

std::optional<Wing> castlingAskedFor(const Position& position, Square from, Square to) {
  const Side us = position.sideToMove();
  const Board& board = position.board();
  const bool alongFirstRank = from.rank() == firstRank(us) && from.isOnSameRank(to);
  if (!board.of(PieceKind::King).contains(from) || !alongFirstRank) return std::nullopt;

  const Castling wanted{.king = from, .rook = to};
  if (position.castlingRooks().contains(to)) return wanted.wing();
  const bool mayStartHere = position.rules() == RuleSet::Chess960 || from.file() == kFileE;
  if (mayStartHere && from.fileDistance(to) > 1 && to == wanted.kingTarget()) return wanted.wing();
  return std::nullopt;
}

/// The piece can reach `to`, so only the choice of promotion is left to judge.
Result<Move> judgePromotion(const Position& position, Square from, Square to,
                            std::optional<PieceKind> promotion) {
  bool promotes = false;
  for (const Move move : MoveList(position)) {
    if (move.from() != from || move.to() != to) continue;
    if (move.promotion() == promotion) return move;
    promotes = move.promotion().has_value();
  }
  const Facts facts{.mover = position.board().placedAt(from), .target = to};
  if (promotes)
    return Error{promotion ? cause::kBadPromotionPiece : cause::kPromotionRequired, facts};
  if (position.rules() == RuleSet::KingCapture) return Error{cause::kNoPromotionInRules, facts};
  return Error{cause::kNotAPromotion, facts};
}

}  // namespace

Result<Move> judgeMove(const Position& position, Square from, Square to,
                       std::optional<PieceKind> promotion) {
  const Side us = position.sideToMove();
  const std::optional<Piece> piece = position.board().pieceAt(from);
  if (!piece) return Error{cause::kEmptySquare, {.target = from, .side = us}};
  const PlacedPiece mover{.piece = *piece, .square = from};
  if (piece->side() != us) return Error{cause::kWrongTurn, {.mover = mover, .side = us}};

  if (const std::optional<Wing> wing = castlingAskedFor(position, from, to)) {
    if (promotion) return Error{cause::kNotAPromotion, {.mover = mover, .target = to}};
    return judgeCastling(position, *wing);
  }
  if (!position.canReach(from, to)) return explainRefusal(position, from, to);
  return judgePromotion(position, from, to, promotion);
}

Result<Move> judgeCastling(const Position& position, Wing wing) {
  if (position.rules() == RuleSet::KingCapture) return Error{cause::kNoCastlingInRules};
  const Side us = position.sideToMove();
  const std::optional<Castling> castling = position.castlingRight(us, wing);
  if (!castling) return Error{cause::kCastlingRightLost, {.side = us}};
  if (!position.canReach(castling->king, castling->rook)) {
    return explainCastlingRefusal(position, *castling);
  }
  return Move::castling(castling->king, castling->rook);
}

Result<Move> judgePass(const Position& position) {
  const Facts facts{.side = position.sideToMove()};
  if (countMoves(position) == 0) return Error{cause::kNoMoveLeft, facts};
  if (position.isInCheck()) return Error{cause::kPassInCheck, facts};
  return kNoMove;
}

}  // namespace malpan
