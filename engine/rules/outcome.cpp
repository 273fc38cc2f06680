#include "rules/outcome.hpp"

#include "rules/dead_position.hpp"
#include "rules/move_list.hpp"

namespace malpan {
namespace {

constexpr int kSeventyFiveMovesInPlies = 150;

constexpr Outcome drawBy(EndReason reason) { return {.winner = std::nullopt, .reason = reason}; }

}  // namespace

bool isDecidedOnBoard(EndReason reason) {
  switch (reason) {
    case EndReason::KingCaptured:
    case EndReason::Checkmate:
    case EndReason::Stalemate:
    case EndReason::InsufficientMaterial:
    case EndReason::DeadPosition:
    case EndReason::FivefoldRepetition:
    case EndReason::SeventyFiveMoves: return true;
    default: return false;
  }
}

std::optional<Outcome> outcomeWithoutMoves(const Position& position) {
  if (countMoves(position) > 0) return std::nullopt;
  const Side winner = opponentOf(position.sideToMove());
  if (position.board().of(position.sideToMove(), PieceKind::King).none()) {
    return Outcome{.winner = winner, .reason = EndReason::KingCaptured};
  }
  if (position.isInCheck()) return Outcome{.winner = winner, .reason = EndReason::Checkmate};
  return drawBy(EndReason::Stalemate);
}

std::optional<Outcome> automaticOutcome(const Position& position, int occurrences) {
  if (const std::optional<Outcome> outcome = outcomeWithoutMoves(position)) return outcome;
  if (!hasWinningMaterial(position, Side::White) && !hasWinningMaterial(position, Side::Black)) {
    return drawBy(EndReason::InsufficientMaterial);
  }
  if (occurrences >= 5) return drawBy(EndReason::FivefoldRepetition);
  if (position.halfmoveClock() >= kSeventyFiveMovesInPlies) {
    return drawBy(EndReason::SeventyFiveMoves);
  }
  return std::nullopt;
}

std::vector<EndReason> drawClaims(const Position& position, int occurrences) {
  std::vector<EndReason> claims;
  if (occurrences >= 3) claims.push_back(EndReason::ThreefoldRepetition);
  if (position.halfmoveClock() >= kFiftyMovesInPlies) claims.push_back(EndReason::FiftyMoves);
  return claims;
}

bool hasWinningMaterial(const Position& position, Side side) {
  const Board& board = position.board();
  const Bitboard pieces = board.occupied() - board.of(PieceKind::King);
  const Bitboard ours = pieces & board.of(side);
  if (ours.none()) return false;
  if (position.rules() == RuleSet::KingCapture) return true;

  // A lone knight mates only a king hemmed in by its own piece, and a queen there would take it.
  const Bitboard knights = board.of(PieceKind::Knight);
  if (!ours.several() && (ours & knights).any()) {
    return (pieces - ours - board.of(PieceKind::Queen)).any();
  }

  // Bishops of one colour need a piece on the other colour that cannot step into the check.
  const Bitboard bishops = board.of(PieceKind::Bishop);
  if ((ours - bishops).none()) {
    return onBothColours(bishops) || (knights | board.of(PieceKind::Pawn)).any();
  }
  return true;
}

Outcome flagFallOutcome(const Position& position, Side flagged) {
  const Side other = opponentOf(flagged);
  if (cannotWin(position, other)) return drawBy(EndReason::Timeout);
  return {.winner = other, .reason = EndReason::Timeout};
}

}  // namespace malpan
