#include "rules/refusal.hpp"

#include "rules/causes.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

struct Obstacle {
  Cause cause;
  /// Where the piece stands that is to blame, if one is.
  std::optional<Square> culprit{};
};

Square firstBlocker(const Board& board, Square from, Square to) {
  for (const Square square : from.squaresBetween(to)) {
    if (board.pieceAt(square)) return square;
  }
  return to;
}

Cause whyNotItsWay(Piece piece, Square from, Square to) {
  if (piece.kind() != PieceKind::Pawn) return cause::kWrongWay;
  if (from.rank() == lastRank(piece.side())) return cause::kPawnAtEnd;
  const bool ahead = (to.index() - from.index()) * forwardOffset(piece.side()) > 0;
  return ahead && from.isOnSameFile(to) ? cause::kPawnTooFar : cause::kWrongWay;
}

std::optional<Obstacle> findPawnObstacle(const Position& position, Square from, Square to) {
  const Board& board = position.board();
  const bool targetTaken = board.pieceAt(to).has_value();
  if (from.isOnSameFile(to)) {
    if (targetTaken) return Obstacle{cause::kPawnBlocked, to};
    return std::nullopt;
  }
  if (targetTaken) return std::nullopt;

  const Side us = position.sideToMove();
  const Square beside = Move::enPassant(from, to).captureSquare();
  const bool looksLikeEnPassant = from.rank() == Rank::of(us, 5) &&
                                  board.pieceAt(beside) == Piece(opponentOf(us), PieceKind::Pawn);
  if (!looksLikeEnPassant) return Obstacle{cause::kPawnNeedsCapture};
  if (position.rules() == RuleSet::KingCapture) return Obstacle{cause::kNoEnPassantInRules};
  // A position forgets a double step that cannot be answered, so the king's safety comes first.
  if (!position.enPassantCapturers(to).contains(from)) return std::nullopt;
  return Obstacle{cause::kEnPassantExpired, beside};
}

/// The move is possible for the piece, so it must leave the king attacked.
Obstacle findThreat(const Position& position, PlacedPiece mover, Square to) {
  const Side us = position.sideToMove();
  const Board& board = position.board();
  const Square from = mover.square;
  Board tried = board;
  if (mover.piece.kind() == PieceKind::Pawn && !from.isOnSameFile(to) && !board.pieceAt(to)) {
    tried.clear(Move::enPassant(from, to).captureSquare());
  }
  tried.move(from, to);

  const Bitboard attackers = tried.kingAttackers(us);
  if (mover.piece.kind() == PieceKind::King) return {cause::kKingAttacked, attackers.first()};
  const Bitboard checkers = attackers & board.kingAttackers(us);
  if (checkers.any()) return {cause::kStillInCheck, checkers.first()};

  Board withoutMover = board;
  withoutMover.clear(from);
  const bool pinned = withoutMover.kingAttackers(us).contains(attackers.first());
  return {pinned ? cause::kPinned : cause::kExposesKing, attackers.first()};
}

Obstacle findObstacle(const Position& position, PlacedPiece mover, Square to) {
  const Board& board = position.board();
  const auto [piece, from] = mover;
  if (from == to) return {cause::kSameSquare};
  if (!piece.canMove(from, to)) return {whyNotItsWay(piece, from, to)};
  if (board.isBlocked(from, to)) return {cause::kBlocked, firstBlocker(board, from, to)};
  if (board.of(piece.side()).contains(to)) return {cause::kOwnPiece, to};
  if (piece.kind() == PieceKind::Pawn) {
    if (const std::optional<Obstacle> obstacle = findPawnObstacle(position, from, to)) {
      return *obstacle;
    }
  }
  return findThreat(position, mover, to);
}

Bitboard movablePieces(const Position& position) {
  Bitboard origins;
  for (const Move move : MoveList(position)) origins |= move.from();
  return origins;
}

}  // namespace

Error explainRefusal(const Position& position, Square from, Square to) {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  if (position.rules() == RuleSet::KingCapture && board.of(us, PieceKind::King).none()) {
    return {cause::kNoMoveLeft, {.side = us}};
  }
  const PlacedPiece mover = board.placedAt(from);
  const Obstacle obstacle = findObstacle(position, mover, to);

  Facts facts{.mover = mover, .target = to};
  if (obstacle.culprit) facts.other = board.placedAt(*obstacle.culprit);
  const Bitboard instead = obstacle.cause == cause::kStillInCheck
                               ? movablePieces(position)
                               : position.destinations(from) - board.of(mover.piece.side());
  for (const Square square : instead) facts.choices.push_back(square.name());
  return {obstacle.cause, facts};
}

Error explainCastlingRefusal(const Position& position, Castling castling) {
  const Board& board = position.board();
  const Side us = position.sideToMove();
  const auto nearestToKing = [&](Bitboard squares) {
    return castling.wing() == Wing::Kingside ? squares.first() : squares.last();
  };

  const Bitboard blockers = castling.mustBeEmpty() & board.occupied();
  if (blockers.any()) {
    return {cause::kCastlingBlocked,
            {.other = board.placedAt(nearestToKing(blockers)), .side = us}};
  }
  const Bitboard checkers = board.kingAttackers(us);
  if (checkers.any()) {
    return {cause::kCastlingInCheck, {.other = board.placedAt(checkers.first()), .side = us}};
  }

  Square attacked = castling.kingTarget();
  for (const Square crossed : castling.king.squaresBetween(castling.kingTarget())) {
    if (board.attackers(crossed, opponentOf(us)).any()) {
      attacked = crossed;
      break;
    }
  }
  // In Chess960 the rook may be all that shields the king's target.
  Board withoutRook = board;
  withoutRook.clear(castling.rook);
  const Square attacker = withoutRook.attackers(attacked, opponentOf(us)).first();
  return {cause::kCastlingThroughAttack,
          {.target = attacked, .other = board.placedAt(attacker), .side = us}};
}

}  // namespace malpan
