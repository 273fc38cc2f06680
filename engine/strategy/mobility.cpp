#include "strategy/observers.hpp"
#include "tactics/combination.hpp"

namespace malpan::feature {
namespace {

/// Where a piece can go without meeting its own side, or a pawn's capture.
Bitboard roomOf(const Board& board, Square from) {
  const Side us = board.placedAt(from).piece.side();
  const Side them = opponentOf(us);
  return attacksFrom(board, from) - board.of(us) -
         pawnAttacks(them, board.of(them, PieceKind::Pawn));
}

int mobilityOf(const View& view, Side side) {
  int squares = 0;
  for (const Square from : view.piecesOf(side)) squares += roomOf(view.board, from).count();
  return squares;
}

}  // namespace

/// A bishop or a knight with one square at most, or a rook that its own king locks in a corner.
Observation shutInPiece(const View& view) {
  Bitboard shut;
  const bool mayCastle = (view.position.castlingRooks() & view.board.of(view.us)).any();
  for (const Square from : view.piecesOf(view.us) - view.ours(PieceKind::Queen)) {
    const int room = roomOf(view.board, from).count();
    if (view.board.kindAt(from) != PieceKind::Rook) {
      if (room <= 1) shut |= from;
    } else if (!mayCastle && room <= 2 && (kFileA | kFileH).contains(from) &&
               (attacksFrom(view.board, from) & view.ours(PieceKind::King) & firstRank(view.us))
                   .any()) {
      shut |= from;
    }
  }
  return each(shut, -40);
}

/// On its first two ranks, with at most one square to go to beyond the first four.
Observation passivePiece(const View& view) {
  Bitboard passive;
  for (const Square from : view.piecesOf(view.us)) {
    int abroad = 0;
    for (const Square to : roomOf(view.board, from)) abroad += view.rankOf(to) > 4 ? 1 : 0;
    if (view.rankOf(from) <= 2 && abroad <= 1) passive |= from;
  }
  return each(passive, -45);
}

Observation knightOnRim(const View& view) {
  return each(view.ours(PieceKind::Knight) & (kFileA | kFileH), -35);
}

/// Its pieces reach at least a third more squares than the other side's, and five more.
Observation activity(const View& view) {
  const int theirs = mobilityOf(view, view.them);
  const int lead = mobilityOf(view, view.us) - theirs;
  if (lead < 5 || 3 * lead < theirs) return {};
  return {view.piecesOf(view.us), 3 * lead};
}

}  // namespace malpan::feature
