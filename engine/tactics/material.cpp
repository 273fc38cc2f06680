#include "tactics/material.hpp"

#include <algorithm>

#include "rules/move_list.hpp"
#include "search/see.hpp"

namespace malpan {
namespace {

/// Further on, a line is only one of many ways in which the game could go.
constexpr std::size_t kLongestProof = 11;
constexpr std::size_t kLongestForPawn = 7;
/// How long a gain must be seen to last.
constexpr std::size_t kPliesToHold = 6;
constexpr std::size_t kPliesToHoldPawn = 4;
constexpr int kCapturesSeen = 4;

/// What the side to move can win by captures and promotions alone, from `least` to `most`. The
/// other side only captures: a proof that rests on a promotion has to show it.
Points winnable(const Position& position, Points least, Points most, int ply = 0) {
  least = std::max(least, 0);
  if (ply == kCapturesSeen) return least;
  for (const Move move : MoveList(position)) {
    if (least >= most) break;
    if (!isNoisy(position, move) || (ply % 2 == 1 && move.promotion())) continue;
    const Position next = position.after(move);
    const Points taken = pointsGained(position.board(), next.board(), position.sideToMove());
    if (taken <= least) continue;
    least = std::max(least, taken - winnable(next, taken - most, taken - least, ply + 1));
  }
  return least;
}

/// A line's material, ply by ply, for the side that begins it.
class MaterialBalance {
 public:
  MaterialBalance(const Board& base, const Position& start, std::span<const Move> line)
      : base_(base), line_(line), positions_(positionsAlong(start, line)) {}

  Points gainAt(std::size_t ply) const {
    return pointsGained(base_, positions_[ply].board(), positions_[0].sideToMove());
  }

  /// The same, leaving out pawns.
  Points piecesAt(std::size_t ply) const {
    const Side side = positions_[0].sideToMove();
    return gainAt(ply) - piecesGained(base_, positions_[ply].board(), side)[PieceKind::Pawn];
  }

  bool takesAt(std::size_t ply) const {
    return ply < line_.size() && isNoisy(positions_[ply], line_[ply]);
  }

  /// Whether the material can be counted, with no check to answer and no trade under way.
  bool isCalmAt(std::size_t ply) const {
    return ply < line_.size() && !takesAt(ply) && !positions_[ply].isInCheck() &&
           !positions_[ply + 1].isInCheck();
  }

  bool canTakeBackAt(std::size_t ply) const {
    const Position& position = positions_[ply];
    const Square square = line_[ply - 1].to();
    return takesAt(ply - 1) &&
           std::ranges::any_of(MoveList(position), [&](Move move) { return move.to() == square; });
  }

  /// Whether a proof can end here: something has been taken, and is not won back.
  bool settlesAt(std::size_t ply) const {
    const Points gain = gainAt(ply);
    // Where the loser could take back but had better not, the proof runs on to show that.
    const bool declines = ply >= 2 && takesAt(ply - 2);
    if (gain <= 0 || !(takesAt(ply - 1) || declines) || canTakeBackAt(ply)) return false;
    // Whoever has won a piece has won it, even if pawns drop somewhere else.
    const bool piece = gain > 1 && piecesAt(ply) > 1;
    const Points slack = piece ? 1 : 0;
    if (ply % 2 == 1 && winnable(positions_[ply], 0, slack + 1) > slack) return false;
    for (std::size_t later = ply; later <= ply + (gain == 1 ? kPliesToHoldPawn : kPliesToHold);
         ++later) {
      if (!isCalmAt(later) || gainAt(later) >= gain - slack) continue;
      if (!piece || piecesAt(later) < piecesAt(ply)) return false;
    }
    return true;
  }

 private:
  const Board& base_;
  std::span<const Move> line_;
  std::vector<Position> positions_;
};

}  // namespace

ByKind<int> piecesGained(const Board& before, const Board& after, Side side) {
  ByKind<int> gained;
  for (const PieceKind kind : kPieceKinds) {
    const auto lead = [&](const Board& board) {
      return board.of(side, kind).count() - board.of(opponentOf(side), kind).count();
    };
    gained[kind] = lead(after) - lead(before);
  }
  return gained;
}

Points pointsOf(const ByKind<int>& pieces) {
  Points points = 0;
  for (const PieceKind kind : kPieceKinds) points += pieces[kind] * kPoints[kind];
  return points;
}

Points pointsGained(const Board& before, const Board& after, Side side) {
  return pointsOf(piecesGained(before, after, side));
}

std::optional<Gain> findGain(const Board& base, const Position& start, std::span<const Move> line,
                             Points least) {
  const MaterialBalance ledger(base, start, line);
  std::optional<Gain> found;
  for (std::size_t ply = 1; ply <= std::min(line.size(), kLongestProof); ++ply) {
    if (!ledger.settlesAt(ply)) continue;
    const Gain gain{.plies = ply, .points = ledger.gainAt(ply)};
    if (gain.points < least || (ledger.piecesAt(ply) <= 0 && ply > kLongestForPawn)) continue;
    if (!found) found = gain;
    // A longer proof must be worth its length: it goes on from pawns to a piece, or takes another
    // piece on the next move.
    const Points more = gain.points - found->points;
    const bool hadPiece = ledger.piecesAt(found->plies) > 0;
    if (hadPiece ? more >= kPiecePoints && ply <= 3 : more > 1 && ledger.piecesAt(ply) > 0)
      found = gain;
  }
  return found;
}

bool takesFreePiece(const Position& position, Move move) {
  const std::optional<Piece> taken = position.capturedBy(move);
  return taken && kPoints[taken->kind()] >= kPiecePoints &&
         winnable(position.after(move), 0, 2) <= 1;
}

Points gainAtOnce(const Position& position, Move move) {
  constexpr Points kAll = 40;
  const Position after = position.after(move);
  return pointsGained(position.board(), after.board(), position.sideToMove()) -
         winnable(after, 0, kAll);
}

Points lastingGain(const Position& start, std::span<const Move> line, std::size_t plies) {
  const MaterialBalance ledger(start.board(), start, line);
  for (std::size_t ply = plies; ply < line.size(); ++ply) {
    if (ledger.isCalmAt(ply)) return ledger.gainAt(ply);
  }
  return ledger.gainAt(line.size());
}

}  // namespace malpan
