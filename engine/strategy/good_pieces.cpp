#include "strategy/observers.hpp"

namespace malpan::feature {

/// On the c- to f-files in the other side's half, and guarded.
Observation centralisedKnight(const View& view) {
  Bitboard knights;
  for (const Square knight : view.ours(PieceKind::Knight) & (kFileC | kFileD | kFileE | kFileF)) {
    if (view.rankOf(knight) >= 5 && view.board.attackers(knight, view.us).any()) knights |= knight;
  }
  return each(knights, 50);
}

/// A knight in the other side's half, guarded by a pawn, that no pawn can drive off.
Observation outpost(const View& view) {
  const Bitboard reach =
      withSquaresAhead(view.them, pawnAttacks(view.them, view.theirs(PieceKind::Pawn)));
  const Bitboard guarded = pawnAttacks(view.us, view.ours(PieceKind::Pawn));
  Bitboard posts;
  for (const Square knight : (view.ours(PieceKind::Knight) & guarded) - reach - kFileA - kFileH) {
    if (view.rankOf(knight) >= 5) posts |= knight;
  }
  return each(posts, 65);
}

/// A rook on a file with no pawns, which no rook or queen contests.
Observation openFile(const View& view) {
  const Bitboard taken = view.board.of(PieceKind::Pawn) | view.board.straightSliders(view.them);
  if (view.board.of(PieceKind::Pawn).count() < 8) return {};
  return each(view.ours(PieceKind::Rook) - filesOf(taken), 40);
}

/// A rook there, with pawns to attack or the king to cut off.
Observation seventhRank(const View& view) {
  const Rank seventh = pawnHomeRank(view.them);
  const Bitboard prey =
      (view.theirs(PieceKind::Pawn) & seventh) | (view.theirs(PieceKind::King) & lastRank(view.us));
  return prey.any() ? each(view.ours(PieceKind::Rook) & seventh, 70) : Observation();
}

/// Against a side that lacks it.
Observation bishopPair(const View& view) {
  const Bitboard bishops = view.ours(PieceKind::Bishop);
  if (!onBothColours(bishops) || onBothColours(view.theirs(PieceKind::Bishop))) return {};
  return {bishops, 55};
}

}  // namespace malpan::feature
