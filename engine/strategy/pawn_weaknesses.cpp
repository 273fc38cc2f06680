#include "strategy/observers.hpp"
#include "tactics/combination.hpp"

namespace malpan::feature {
namespace {

Bitboard isolatedOf(const View& view) {
  const Bitboard pawns = view.ours(PieceKind::Pawn);
  return pawns - sideways(filesOf(pawns));
}

}  // namespace

/// The front pawn of each pair.
Observation doubledPawns(const View& view) {
  const Bitboard pawns = view.ours(PieceKind::Pawn);
  const Bitboard doubled = pawns & withSquaresAhead(view.us, pawns.shifted(forwardOffset(view.us)));
  return {doubled, -30 * doubled.count() - 35 * (doubled & isolatedOf(view)).count()};
}

/// A passed pawn is no weakness for standing alone.
Observation isolatedPawn(const View& view) {
  const Bitboard passed =
      passedPawns(view.us, view.ours(PieceKind::Pawn), view.theirs(PieceKind::Pawn));
  return each(isolatedOf(view) - passed, -25);
}

/// Behind its neighbours on a half-open file, and held back by a pawn.
Observation backwardPawn(const View& view) {
  const Bitboard pawns = view.ours(PieceKind::Pawn);
  const Bitboard theirs = view.theirs(PieceKind::Pawn);
  const Bitboard held = pawnAttacks(view.them, theirs).shifted(forwardOffset(view.them));
  const Bitboard supportable = withSquaresAhead(view.us, sideways(pawns));
  return each((pawns & held) - supportable - filesOf(theirs) - isolatedOf(view), -30);
}

/// No pawn guards it, and it has more attackers than defenders.
Observation weakPawn(const View& view) {
  const Bitboard pawns = view.ours(PieceKind::Pawn);
  Bitboard weak;
  for (const Square pawn : pawns - pawnAttacks(view.us, pawns)) {
    const Bitboard attackers = attackersOf(view.board, pawn) - view.theirs(PieceKind::Pawn);
    if (attackers.count() > defendersOf(view.board, pawn).count()) weak |= pawn;
  }
  return each(weak, -45);
}

}  // namespace malpan::feature
