#include "study/pawn_ending.hpp"

#include <algorithm>

#include "rules/move_list.hpp"
#include "search/bitbase.hpp"
#include "strategy/lone_pawn.hpp"

namespace malpan {
namespace {

bool pawnWinsAfter(const Position& position, Move move) {
  const Position next = position.after(move);
  if (const std::optional<bool> wins = pawnWins(next)) return *wins;
  const Bitboard king = next.board().of(next.sideToMove());
  return move.promotion() >= PieceKind::Rook && countMoves(next) > 0 &&
         !next.canReach(king.first(), move.to());
}

}  // namespace

std::optional<bool> pawnWins(const Position& position) {
  const Board& board = position.board();
  const std::optional<LonePawn> ending = LonePawn::on(board);
  if (!ending || position.rules() == RuleSet::KingCapture) return std::nullopt;
  return isWon({.strong = ending->strong,
                .king = board.of(ending->strong, PieceKind::King).first(),
                .pawn = ending->pawn,
                .otherKing = board.of(opponentOf(ending->strong)).first(),
                .toMove = position.sideToMove()});
}

std::vector<Move> movesThatHold(const Position& position) {
  const bool hasPawn = position.board().of(position.sideToMove()).several();
  std::vector<Move> moves;
  for (const Move move : MoveList(position)) {
    if (pawnWinsAfter(position, move) == hasPawn) moves.push_back(move);
  }
  return moves;
}

Move mostTestingMove(const Record& record) {
  const Position& position = record.current();
  const std::vector<Move> holding = movesThatHold(position);
  const Square pawn = position.board().of(PieceKind::Pawn).first();
  Move chosen = kNoMove;
  int least = 0;
  for (const Move move : MoveList(position)) {
    if (!holding.empty() && std::ranges::count(holding, move) == 0) continue;
    Record next = record;
    next.play(move);
    const Position& reached = next.current();
    const int replies = countMoves(reached);
    // In hundredths, the share of replies that are right. It would sooner try anew than repeat.
    int ease = 150;
    if (replies > 0 && pawnWins(reached).has_value()) {
      ease = 100 * static_cast<int>(movesThatHold(reached).size()) / replies;
      if (reached.canReach(reached.board().of(reached.sideToMove(), PieceKind::King).first(),
                           reached.board().of(PieceKind::Pawn).first())) {
        ease += 60;
      }
    }
    if (position.capturedBy(move)) return move;
    ease += 100 * (next.occurrences() - 1) + 8 * kingSteps(move.to(), pawn);
    if (chosen != kNoMove && ease >= least) continue;
    chosen = move;
    least = ease;
  }
  return chosen;
}

}  // namespace malpan
