#include "strategy/observers.hpp"
#include "tactics/combination.hpp"

namespace malpan::feature {
namespace {

constexpr int kLastOpeningMove = 18;

Bitboard minorsOf(const Board& board, Side side) {
  return board.of(side, PieceKind::Knight) | board.of(side, PieceKind::Bishop);
}

}  // namespace

/// The other side's knights and bishops that are still at home, if it has more of them there.
Observation developmentLead(const View& view) {
  const Bitboard theirs = minorsOf(view.board, view.them) & firstRank(view.them);
  const int lead = theirs.count() - (minorsOf(view.board, view.us) & firstRank(view.us)).count();
  if (view.position.moveNumber() > kLastOpeningMove || lead <= 0) return {};
  return {theirs, 35 * lead};
}

/// A knight or a bishop on its first rank, in the opening.
Observation undevelopedPiece(const View& view) {
  if (view.position.moveNumber() > kLastOpeningMove) return {};
  return each(minorsOf(view.board, view.us) & firstRank(view.us), -35);
}

/// One that has to spend the move that is due.
Observation attackedPiece(const View& view) {
  if (view.position.sideToMove() != view.us) return {};
  Bitboard attacked;
  for (const Square square : view.piecesOf(view.us)) {
    if (isEnPrise(view.board, square)) attacked |= square;
  }
  return each(attacked, -60);
}

/// To the king, or by a lesser piece to the queen.
Observation pinnedPiece(const View& view) {
  const Board& board = view.board;
  Bitboard pinned;
  for (const Square from : board.straightSliders(view.them) | board.diagonalSliders(view.them)) {
    for (const Square front : attacksFrom(board, from) & view.piecesOf(view.us)) {
      const std::optional<Square> back = pieceBehind(board, from, front);
      if (!back || attacksFrom(board, front).contains(from)) continue;
      const Points worth = worthOf(board.kindAt(*back));
      if (worth > kPoints[PieceKind::Rook] && worth > worthOf(board.kindAt(from))) pinned |= front;
    }
  }
  return each(pinned, -45);
}

}  // namespace malpan::feature
