#include "rules/move_list.hpp"
#include "strategy/observers.hpp"
#include "tactics/combination.hpp"

namespace malpan::feature {
namespace {

constexpr Bitboard kMiddleFiles = kFileD | kFileE | kFileF;

bool canCastle(const View& view) {
  return (view.position.castlingRooks() & view.board.of(view.us)).any();
}

}  // namespace

/// The squares just ahead of the king, on the files where no pawn covers it.
Observation exposedKing(const View& view) {
  if (!view.canAttack(view.them) || canCastle(view)) return {};
  const Square king = view.kingOf(view.us);
  const int forward = forwardOffset(view.us);
  const Bitboard beside = king | sideways(king);
  const Bitboard ahead = beside.shifted(forward);
  const Bitboard cover = (beside | ahead | ahead.shifted(forward)) & view.ours(PieceKind::Pawn);
  const Bitboard gaps = ahead - filesOf(cover);
  return {gaps, -gaps.count() * (40 + 10 * gaps.count())};
}

Observation lostCastling(const View& view) {
  const Square king = view.kingOf(view.us);
  const Bitboard cornered = view.ours(PieceKind::Rook) & firstRank(view.us) & (kFileA | kFileH);
  if (view.position.rules() == RuleSet::KingCapture || !view.canAttack(view.them) ||
      canCastle(view) || !kMiddleFiles.contains(king) || cornered.none()) {
    return {};
  }
  return {king, -90};
}

/// Still in the centre. It matters more once its file is open.
Observation uncastledKing(const View& view) {
  const Square king = view.kingOf(view.us);
  if (!view.canAttack(view.them) || !canCastle(view) || !kMiddleFiles.contains(king)) return {};
  const bool open = (king.file() & view.ours(PieceKind::Pawn)).none() ||
                    (king.file() & view.theirs(PieceKind::Pawn)).none();
  return {king, open ? -80 : -55};
}

/// The queen and another piece, or any three, that bear on the squares round the other king.
Observation kingAttack(const View& view) {
  const Square king = view.kingOf(view.them);
  const Bitboard zone = kingAttacks(king) | king;
  Bitboard attackers;
  for (const Square from : view.piecesOf(view.us)) {
    if ((attacksFrom(view.board, from) & zone).any()) attackers |= from;
  }
  const bool withQueen = (attackers & view.ours(PieceKind::Queen)).any();
  if (attackers.count() < (withQueen ? 2 : 3)) return {};
  return {attackers, 45 * attackers.count() - (withQueen ? 0 : 60)};
}

/// The squares where it would mate at once, if the other side passed.
Observation mateThreat(const View& view) {
  if (view.position.sideToMove() == view.us || view.position.isInCheck()) return {};
  const Position passed = view.position.afterNullMove();
  Bitboard squares;
  for (const Move move : MoveList(passed)) {
    const Position next = passed.after(move);
    if (next.isInCheck() && countMoves(next) == 0) squares |= move.to();
  }
  return {squares, squares.any() ? 90 : 0};
}

}  // namespace malpan::feature
