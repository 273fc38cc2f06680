#include "search/endgame.hpp"

#include <cstdlib>

#include "search/features.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

/// Counted 3, 3, 5, 9.
int pieceMaterial(const Board& board, Side side) {
  return 3 * (board.of(side, PieceKind::Knight) | board.of(side, PieceKind::Bishop)).count() +
         5 * board.of(side, PieceKind::Rook).count() + 9 * board.of(side, PieceKind::Queen).count();
}

bool canForceMate(const Board& board, Side side) {
  const Bitboard bishops = board.of(side, PieceKind::Bishop);
  const int knights = board.of(side, PieceKind::Knight).count();
  return board.straightSliders(side).any() || onBothColours(bishops) ||
         knights >= (bishops.any() ? 1 : 3);
}

int manhattanDistance(Square a, Square b) { return a.fileDistance(b) + a.rankDistance(b); }

}  // namespace

int scaleFactor(const Position& position, Side strong) {
  const Board& board = position.board();
  const int ours = pieceMaterial(board, strong);
  const int theirs = pieceMaterial(board, opponentOf(strong));
  const int pawns = board.of(strong, PieceKind::Pawn).count();

  if (pawns == 0 || position.rules() == RuleSet::KingCapture) {
    // Pawns that cannot be promoted still take squares from a king.
    if (!canForceMate(board, strong)) return 2 + 3 * pawns;
    if (pawns == 0 && ours - theirs < 4) return 12;
  }
  const Bitboard bishops = board.of(PieceKind::Bishop);
  if (ours == 3 && theirs == 3 && onBothColours(bishops)) return 20 + 4 * pawns;
  return ours - theirs >= 4 ? kFullScale : std::min(kFullScale, 40 + 6 * pawns);
}

bool canMopUp(const Board& board, Side strong) {
  return !board.of(opponentOf(strong)).several() && canForceMate(board, strong);
}

Centipawns evaluateMopUp(const Board& board, Side strong) {
  const Square strongKing = board.of(strong, PieceKind::King).first();
  const Square weakKing = board.of(opponentOf(strong), PieceKind::King).first();
  const int file = weakKing.file().index();
  const int rank = weakKing.rank().index();

  int cornered = (std::abs(2 * file - 7) + std::abs(2 * rank - 7)) / 2;
  const Bitboard bishops = board.of(PieceKind::Bishop);
  if (board.straightSliders(strong).none() && bishops.any() && !onBothColours(bishops)) {
    // Bishop and knight mate only in a corner of the bishop's colour.
    cornered += 3 * std::abs((bishops & kDarkSquares).any() ? 7 - file - rank : file - rank);
  }

  // Above what the features give the same pieces against any defenders, so that trading down pays.
  constexpr Centipawns kWon = 600;
  Centipawns value = kWon + 130 * pieceMaterial(board, strong) + 20 * cornered +
                     12 * (14 - manhattanDistance(strongKing, weakKing));
  for (const Square pawn : board.of(strong, PieceKind::Pawn)) {
    value += kSeeValues[PieceKind::Pawn] + 10 * pawn.rank().distanceTo(firstRank(strong));
  }
  return value;
}

}  // namespace malpan
