#pragma once

#include "rules/king_safety.hpp"
#include "rules/position.hpp"

// The one legal move generator. It hands whole sets of moves to a visitor, which may list or just
// count them:
//
//   pieceMoves(from, targets)      one piece's moves; a queen's come in two calls
//   pawnMoves(targets, offset)     each pawn stands at its target's index less `offset`
//   promotions(targets, offset)    likewise, and each target stands for four moves
//   specialMove(move)              castling or en passant
//
// A visitor with a `movers` member hears only of the pieces on those squares.
namespace malpan {
namespace detail {

template <class Visitor>
Bitboard moversOf(const Visitor& visitor) {
  if constexpr (requires { visitor.movers; }) return visitor.movers;
  return kAllSquares;
}

template <Side Us, class Visitor>
[[gnu::always_inline]] inline void generatePawnMoves(const Position& position,
                                                     const LegalityMasks& masks, Visitor& visitor) {
  constexpr int kForward = forwardOffset(Us);
  const Board& board = position.board();
  const Bitboard pawns = board.of(Us, PieceKind::Pawn) & moversOf(visitor);
  const Bitboard free = pawns - masks.straightPins - masks.diagonalPins;
  const Bitboard pinnedStraight = pawns & masks.straightPins;
  const Bitboard pinnedDiagonally = pawns & masks.diagonalPins;

  const Bitboard steps =
      (free.shifted(kForward) | (pinnedStraight.shifted(kForward) & masks.straightPins)) -
      board.occupied();
  const Bitboard doubleSteps = (steps & Rank::of(Us, 3)).shifted(kForward) - board.occupied();
  const Bitboard prey = board.of(opponentOf(Us)) & masks.checkMask;
  const Bitboard ahead = steps & masks.checkMask;
  const Bitboard west = prey & (pawnAttacksWest(Us, free) |
                                (pawnAttacksWest(Us, pinnedDiagonally) & masks.diagonalPins));
  const Bitboard east = prey & (pawnAttacksEast(Us, free) |
                                (pawnAttacksEast(Us, pinnedDiagonally) & masks.diagonalPins));

  Bitboard promoting = (ahead | west | east) & lastRank(Us);
  if (position.rules() == RuleSet::KingCapture) promoting = {};
  if (promoting.any()) {
    visitor.promotions(ahead & promoting, kForward);
    visitor.promotions(west & promoting, kForward - 1);
    visitor.promotions(east & promoting, kForward + 1);
  }
  visitor.pawnMoves(ahead - promoting, kForward);
  visitor.pawnMoves(doubleSteps & masks.checkMask, 2 * kForward);
  visitor.pawnMoves(west - promoting, kForward - 1);
  visitor.pawnMoves(east - promoting, kForward + 1);

  if (const std::optional<Square> target = position.enPassantSquare()) {
    for (const Square from : position.enPassantCapturers(*target) & pawns) {
      visitor.specialMove(Move::enPassant(from, *target));
    }
  }
}

template <Side Us, class Visitor>
[[gnu::always_inline]] inline void generatePieceMoves(const Board& board,
                                                      const LegalityMasks& masks,
                                                      Visitor& visitor) {
  const Bitboard occupied = board.occupied();
  const Bitboard allowed = masks.checkMask - board.of(Us);
  const Bitboard pins = masks.straightPins | masks.diagonalPins;
  const Bitboard movers = moversOf(visitor);

  for (const Square from : (board.of(Us, PieceKind::Knight) & movers) - pins) {
    visitor.pieceMoves(from, knightAttacks(from) & allowed);
  }
  for (const Square from : (board.diagonalSliders(Us) & movers) - masks.straightPins) {
    const Bitboard line = masks.diagonalPins.contains(from) ? masks.diagonalPins : kAllSquares;
    visitor.pieceMoves(from, diagonalAttacks(from, occupied) & allowed & line);
  }
  for (const Square from : (board.straightSliders(Us) & movers) - masks.diagonalPins) {
    const Bitboard line = masks.straightPins.contains(from) ? masks.straightPins : kAllSquares;
    visitor.pieceMoves(from, straightAttacks(from, occupied) & allowed & line);
  }
}

template <Side Us, class Visitor>
[[gnu::always_inline]] inline void generateKingMoves(const Position& position, Square king,
                                                     const LegalityMasks& masks, Visitor& visitor) {
  const Board& board = position.board();
  // A king that cannot step cannot castle either, but for Chess960's king beside its rook.
  const Bitboard steps = kingAttacks(king) - board.of(Us);
  const Bitboard rooks = position.castlingRooks() & firstRank(Us);
  if ((steps | (kingAttacks(king) & rooks)).none()) return;

  const Bitboard danger = findKingDanger<Us>(board, king);
  visitor.pieceMoves(king, steps - danger);
  if (danger.contains(king)) return;

  // In Chess960 the rook can be pinned: it hides the king's target from a piece in the corner.
  for (const Square rook : rooks - masks.straightPins) {
    if ((between(king, rook) & board.occupied()).any()) continue;
    const Castling castling{.king = king, .rook = rook};
    if (((castling.mustBeEmpty() & board.occupied()) | (castling.kingPath() & danger)).none()) {
      visitor.specialMove(Move::castling(king, rook));
    }
  }
}

template <Side Us, class Visitor>
void generateMovesFor(const Position& position, Visitor& visitor) {
  const Board& board = position.board();
  const Bitboard kings = board.of(Us, PieceKind::King);
  const bool capturesKings = position.rules() == RuleSet::KingCapture;
  if (capturesKings && kings.none()) return;

  // A lesson's board may have no king.
  const LegalityMasks masks =
      capturesKings || kings.none() ? LegalityMasks{} : findLegalityMasks<Us>(board, kings.first());
  // With no check and no pin, as is usual, the compiler can drop every mask.
  if (masks.checkMask == kAllSquares && (masks.straightPins | masks.diagonalPins).none()) {
    generatePawnMoves<Us>(position, LegalityMasks{}, visitor);
    generatePieceMoves<Us>(board, LegalityMasks{}, visitor);
  } else {
    generatePawnMoves<Us>(position, masks, visitor);
    generatePieceMoves<Us>(board, masks, visitor);
  }
  if ((moversOf(visitor) & kings).any()) {
    generateKingMoves<Us>(position, kings.first(), masks, visitor);
  }
}

}  // namespace detail

template <class Visitor>
void generateMoves(const Position& position, Visitor& visitor) {
  if (position.sideToMove() == Side::White) {
    detail::generateMovesFor<Side::White>(position, visitor);
  } else {
    detail::generateMovesFor<Side::Black>(position, visitor);
  }
}

}  // namespace malpan
