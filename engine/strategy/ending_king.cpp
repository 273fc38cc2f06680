#include "strategy/observers.hpp"

namespace malpan::feature {
namespace {

int stepsFromCentre(Square square) {
  const auto off = [](int index) { return index < 4 ? 3 - index : index - 4; };
  return off(square.file().index()) + off(square.rank().index());
}

}  // namespace

/// In an ending without queens, the king that is nearer the centre.
Observation activeKing(const View& view) {
  const Square king = view.kingOf(view.us);
  const int lead = stepsFromCentre(view.kingOf(view.them)) - stepsFromCentre(king);
  if (!view.isEnding() || view.board.of(PieceKind::Queen).any() || lead <= 0) return {};
  return {king, 30 + 20 * lead};
}

/// In a pawn ending the kings face each other, and the other one must move.
Observation opposition(const View& view) {
  const Square king = view.kingOf(view.us);
  const Square other = view.kingOf(view.them);
  if ((view.piecesOf(view.us) | view.piecesOf(view.them)).any() ||
      view.position.sideToMove() == view.us || !king.isOnStraightLine(other) ||
      kingSteps(king, other) != 2) {
    return {};
  }
  return {king | other, 150};
}

}  // namespace malpan::feature
