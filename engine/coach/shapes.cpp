#include "coach/shapes.hpp"

#include <algorithm>

#include "tactics/combination.hpp"

namespace malpan {
namespace {

class Drawing {
 public:
  explicit Drawing(const Board& board) : board_(board) {}

  void arrow(Square from, Square to, ShapeColour colour = ShapeColour::Yellow) {
    const auto isSame = [&](const Shape& other) { return other.from == from && other.to == to; };
    if (std::ranges::none_of(shapes, isSame)) shapes.push_back({from, to, colour});
  }
  void ring(Square square) { arrow(square, square); }
  /// Only if it stands there already.
  void ring(PlacedPiece placed) {
    if (board_.pieceAt(placed.square) == placed.piece) ring(placed.square);
  }

  void tactic(const Tactic& tactic) {
    if (tactic.motif == Motif::IgnoredThreat || tactic.motif == Motif::Promotion ||
        tactic.motif == Motif::RunawayPawn)
      return;
    ring(tactic.target);
    if (tactic.second) ring(*tactic.second);
    // Later in the line, the pieces stand elsewhere.
    if (tactic.plies > 1) return;
    const Square from = tactic.piece.square;
    const Square second = tactic.second.value_or(tactic.target).square;
    switch (tactic.motif) {
      case Motif::Fork:
      case Motif::DoubleAttack: arrow(from, tactic.target.square); [[fallthrough]];
      case Motif::Pin:
      case Motif::Skewer:
      case Motif::DiscoveredAttack:
      case Motif::TrappedPiece: arrow(from, second); break;
      case Motif::DoubleCheck: arrow(second, tactic.target.square); break;
      case Motif::RemovingTheDefender: arrow(tactic.target.square, second); break;
      default: break;
    }
  }

  std::vector<Shape> shapes;

 private:
  const Board& board_;
};

}  // namespace

std::vector<Shape> shapesOf(const Ply& ply, const Reason& reason) {
  const Position start = startOfProof(ply, reason.kind);
  const Board& board = start.board();
  Drawing drawing(board);
  if (!reason.line.empty()) {
    const Move move = reason.line[0];
    drawing.arrow(move.from(), move.isCastling() ? Castling::of(move).kingTarget() : move.to(),
                  isMissed(reason.kind) ? ShapeColour::Green : ShapeColour::Red);
  }
  if (!reason.tactics.empty()) drawing.tactic(reason.tactics[0]);
  for (const Fact& fact : reason.facts) {
    for (const Square square : fact.squares) drawing.ring(square);
  }
  // Failing anything else, the ring goes round the king that is mated or has no move, or both.
  const Bitboard kings = board.of(PieceKind::King);
  const Bitboard losers = board.of(opponentOf(start.sideToMove()));
  if (isAboutMate(reason.kind) || reason.draw) {
    for (const Square king : reason.draw ? kings : kings& losers) drawing.ring(king);
  } else if (isAboutMaterial(reason.kind) && drawing.shapes.size() == 1) {
    const Board end = positionsAlong(start, reason.line).back().board();
    for (const Square square : (losers - kings) & end.of(start.sideToMove())) drawing.ring(square);
  }
  return drawing.shapes;
}

}  // namespace malpan
