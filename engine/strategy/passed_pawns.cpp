#include "strategy/observers.hpp"

namespace malpan::feature {
namespace {

constexpr int kAdvancedRank = 6;

Bitboard passersOf(const View& view) {
  if (view.position.rules() == RuleSet::KingCapture) return {};
  return passedPawns(view.us, view.ours(PieceKind::Pawn), view.theirs(PieceKind::Pawn));
}

}  // namespace

Observation passedPawn(const View& view) {
  Observation found{.squares = passersOf(view)};
  for (const Square pawn : found.squares) {
    found.worth += (view.isEnding() ? 40 : 0) + 14 * view.rankOf(pawn);
  }
  return found;
}

/// A passed pawn within two steps of promoting.
Observation advancedPawn(const View& view) {
  Observation found;
  for (const Square pawn : passersOf(view)) {
    if (view.rankOf(pawn) < kAdvancedRank) continue;
    found.squares |= pawn;
    found.worth += view.rankOf(pawn) == kAdvancedRank ? 100 : 170;
  }
  return found;
}

}  // namespace malpan::feature
