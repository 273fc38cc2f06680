#include "rules/score.hpp"

namespace malpan {
namespace {

constexpr ByKind<int> kHalfPoints{{2, 5, 6, 10, 18, 0}};

Score scoreOf(const Board& board, Side side) {
  int halfPoints = 0;
  for (const PieceKind kind : kPieceKinds) {
    halfPoints += kHalfPoints[kind] * board.of(side, kind).count();
  }
  const Bitboard pawns = board.of(side, PieceKind::Pawn);
  for (const Square pawn : pawns) {
    if ((pawns & pawn.file()).several()) --halfPoints;
  }
  return Score::ofHalfPoints(halfPoints);
}

}  // namespace

BySide<Score> scoresOf(const Board& board) {
  return {{scoreOf(board, Side::White), scoreOf(board, Side::Black)}};
}

Points pointsOf(const Board& board, Side side) {
  Points points = 0;
  for (const PieceKind kind : kPieceKinds) points += kPoints[kind] * board.of(side, kind).count();
  return points;
}

std::optional<Side> leaderOf(const BySide<Score>& scores) {
  const int lead = scores[Side::White].halfPoints() - scores[Side::Black].halfPoints();
  if (lead == 0) return std::nullopt;
  return lead > 0 ? Side::White : Side::Black;
}

}  // namespace malpan
