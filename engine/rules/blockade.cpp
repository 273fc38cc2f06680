#include "rules/blockade.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace malpan {
namespace {

/// The squares in front of each pawn, up to the edge.
Bitboard frontSpans(Side side, Bitboard pawns) {
  Bitboard spans = pawns.shifted(forwardOffset(side));
  for (const int ranks : {1, 2, 4}) spans |= spans.shifted(ranks * forwardOffset(side));
  return spans;
}

/// What might become of one man. Each set may hold too much, and never too little.
struct Mobility {
  Side side;
  PieceKind kind;
  Square start;
  /// Where it might stand.
  Bitboard reach;
  Bitboard attacks{};
  bool capturable = false;

  bool isFixed() const { return !capturable && !reach.several(); }
  bool keepsToFile() const { return (reach - start.file()).none(); }
  bool operator==(const Mobility&) const = default;
};

/// Supposes that nothing ever moves or is taken, and gives way wherever a move would then be
/// possible. What is left when nothing more gives way holds after every move, and so for ever.
class Blockade {
 public:
  explicit Blockade(const Board& board) {
    men_.reserve(static_cast<std::size_t>(board.occupied().count()));
    for (const Square square : board.occupied()) {
      const Piece piece = board.placedAt(square).piece;
      men_.push_back(
          {.side = piece.side(), .kind = piece.kind(), .start = square, .reach = square});
    }
  }

  /// False if a pawn might promote, after which anything could happen.
  bool settle() {
    for (bool changed = true; changed;) {
      changed = false;
      survey();
      for (Mobility& man : men_) {
        const Mobility before = man;
        widen(man);
        if (man.kind == PieceKind::Pawn && (man.reach & lastRank(man.side)).any()) return false;
        changed = changed || man != before;
      }
    }
    return true;
  }

  /// Whether the other king might be checked on a square with every flight attacked or filled.
  bool allowsMateBy(Side side) const {
    const Side loser = opponentOf(side);
    for (const Square king : sides_[loser].kingReach& sides_[side].attacks) {
      const Bitboard flights = kingAttacks(king) - sides_[side].attacks - sides_[side].guarded;
      for (const Square helper : sides_[side].kingReach - kingAttacks(king) - king) {
        if (mightFill(loser, flights - kingAttacks(helper))) return true;
      }
    }
    return false;
  }

 private:
  /// A side's men taken together.
  struct Army {
    Bitboard fixed;
    /// What its fixed men attack, whatever else moves.
    Bitboard guarded;
    /// The starts of the pawns that are never taken and never leave their files.
    Bitboard filePawns;
    Bitboard kingReach;
    /// These two leave out the king.
    Bitboard reach;
    Bitboard attacks;
  };

  void survey() {
    sides_ = {};
    for (const Mobility& man : men_) {
      Army& army = sides_[man.side];
      if (man.isFixed()) {
        army.fixed |= man.start;
        army.guarded |= attacksOf({man.side, man.kind}, man.start, kAllSquares);
      }
      if (man.kind == PieceKind::Pawn && !man.capturable && man.keepsToFile()) {
        army.filePawns |= man.start;
      }
      if (man.kind == PieceKind::King) {
        army.kingReach = man.reach;
      } else {
        army.reach |= man.reach;
        army.attacks |= man.attacks;
      }
    }
  }

  void widen(Mobility& man) const {
    const Army& ours = sides_[man.side];
    const Army& theirs = sides_[opponentOf(man.side)];
    const Bitboard fixed = ours.fixed | theirs.fixed;
    Bitboard barred = ours.fixed | (theirs.fixed & theirs.kingReach);
    if (man.kind == PieceKind::King) barred |= theirs.guarded;

    for (Bitboard done; done != man.reach;) {
      const Square from = (man.reach - done).first();
      done |= from;
      const Bitboard attacks = attacksOf({man.side, man.kind}, from, fixed);
      man.attacks |= attacks;
      if (man.kind != PieceKind::Pawn) {
        man.reach |= attacks - barred;
        continue;
      }
      // Two pawns that keep to one file never pass each other. A double step and its capture en
      // passant end where single steps and a plain capture could.
      const Bitboard stops = man.keepsToFile() ? fixed | theirs.filePawns : fixed;
      man.reach |=
          (Bitboard(from).shifted(forwardOffset(man.side)) - stops) | (attacks & theirs.reach);
    }
    if (man.kind != PieceKind::King && (man.reach & (theirs.attacks | theirs.kingReach)).any()) {
      man.capturable = true;
    }
  }

  /// Whether `side` might have a man on each of the squares at once.
  bool mightFill(Side side, Bitboard squares) const {
    if ((squares - sides_[side].reach).any()) return false;
    int men = 0;
    for (const Mobility& man : men_) {
      if (man.side == side && man.kind != PieceKind::King && (man.reach & squares).any()) ++men;
    }
    return men >= squares.count();
  }

  std::vector<Mobility> men_;
  BySide<Army> sides_{};
};

}  // namespace

bool hasBlockedPawns(const Board& board) {
  const Bitboard pawns = board.of(PieceKind::Pawn);
  const Bitboard white = pawns & board.of(Side::White);
  if ((white.shifted(forwardOffset(Side::White)) & (pawns - white)).none()) return false;
  return std::ranges::all_of(kSides, [&](Side side) {
    const Side other = opponentOf(side);
    const Bitboard heldUp =
        frontSpans(other, pawns) | board.occupied().shifted(forwardOffset(other));
    return (board.of(side, PieceKind::Pawn) - heldUp).none();
  });
}

bool blockadeStopsMate(const Position& position, Side side) {
  // These two are moves that the squares alone do not show.
  if (position.enPassantSquare() || position.castlingRooks().any()) return false;
  Blockade blockade(position.board());
  return blockade.settle() && !blockade.allowsMateBy(side);
}

}  // namespace malpan
