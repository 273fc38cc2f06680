#include "search/bitbase.hpp"

#include "board/attacks.hpp"

namespace malpan {
namespace {

/// By retrograde analysis, with White's pawn. All squares of Black's king are worked out at once.
class Bitbase {
 public:
  Bitbase() {
    for (int index = kSquareCount - 1; index >= 8; --index) {
      const Square pawn(index);
      if (pawn.rank() == lastRank(Side::White)) {
        for (const Square king : kAllSquares - pawn)
          wins_[Side::Black][pawn][king] = promoted(pawn, king);
      } else {
        while (improve(pawn)) continue;
      }
    }
  }

  bool wins(Side toMove, Square pawn, Square king, Square otherKing) const {
    return wins_[toMove][pawn][king].contains(otherKing);
  }

 private:
  static Bitboard placesFor(Square pawn, Square king) {
    return kAllSquares - kingAttacks(king) - king - pawn;
  }

  /// A queen or a rook wins, unless it is taken at once or gives stalemate.
  static Bitboard promoted(Square piece, Square king) {
    Bitboard alive;
    for (const PieceKind kind : {PieceKind::Queen, PieceKind::Rook}) {
      const Bitboard attacks = pieceAttacks(kind, piece, king);
      alive |= attacks | kingStepsFrom(placesFor(piece, king) - attacks);
    }
    if (!kingAttacks(king).contains(piece)) alive -= kingAttacks(piece);
    return alive & placesFor(piece, king);
  }

  /// Returns whether it found more wins.
  bool improve(Square pawn) {
    const Bitboard guarded = pawnAttacks(Side::White, pawn);
    const Square ahead = pawn.shifted(8);
    const auto& afterMove = wins_[Side::Black];
    bool grew = false;
    for (const Square king : kAllSquares - pawn) {
      Bitboard won = afterMove[ahead][king];
      if (pawn.rank() == pawnHomeRank(Side::White) && king != ahead) {
        won |= afterMove[ahead.shifted(8)][king] - ahead;
      }
      for (const Square to : kingAttacks(king)) won |= afterMove[pawn][to];
      won &= placesFor(pawn, king) - guarded;

      const Bitboard open = kAllSquares - kingAttacks(king) - king - guarded;
      const Bitboard lost =
          (placesFor(pawn, king) & kingStepsFrom(open)) - kingStepsFrom(open - won);
      grew |= lost != afterMove[pawn][king];
      wins_[Side::White][pawn][king] = won;
      wins_[Side::Black][pawn][king] = lost;
    }
    return grew;
  }

  /// By the side to move, the pawn and White's king: where Black's king loses.
  BySide<BySquare<BySquare<Bitboard>>> wins_;
};

}  // namespace

bool isWon(const KingAndPawn& ending) {
  static const Bitbase kBitbase;
  const auto turned = [&ending](Square square) {
    return Square(square.index() ^ (ending.strong == Side::White ? 0 : 56));
  };
  return kBitbase.wins(ending.toMove == ending.strong ? Side::White : Side::Black,
                       turned(ending.pawn), turned(ending.king), turned(ending.otherKing));
}

}  // namespace malpan
