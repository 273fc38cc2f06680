#include "strategy/observers.hpp"

namespace malpan::feature {

/// More pawns on the four central squares than the other side has.
Observation pawnCentre(const View& view) {
  constexpr Bitboard kCentre = (kFileD | kFileE) & (Rank(3) | Rank(4));
  const Bitboard ours = view.ours(PieceKind::Pawn) & kCentre;
  const int lead = ours.count() - (view.theirs(PieceKind::Pawn) & kCentre).count();
  if (view.isEnding() || lead <= 0) return {};
  return {ours, 30 * lead};
}

/// A guarded pawn of the c- to f-files in the other side's half, which no pawn can take.
Observation space(const View& view) {
  const Bitboard pawns = view.ours(PieceKind::Pawn) & (kFileC | kFileD | kFileE | kFileF);
  Bitboard wedges;
  for (const Square pawn : pawns - pawnAttacks(view.them, view.theirs(PieceKind::Pawn))) {
    if (view.rankOf(pawn) >= 5 && view.board.attackers(pawn, view.us).any()) wedges |= pawn;
  }
  return view.isEnding() ? Observation() : each(wedges, 40);
}

/// A pawn that attacks one of the other side's.
Observation pawnBreak(const View& view) {
  return each(view.ours(PieceKind::Pawn) & pawnAttacks(view.them, view.theirs(PieceKind::Pawn)),
              55);
}

}  // namespace malpan::feature
