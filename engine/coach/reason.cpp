#include "coach/reason.hpp"

#include <utility>

#include "rules/outcome.hpp"

namespace malpan {

std::string_view nameOf(ReasonKind kind) {
  constexpr std::array<std::string_view, kReasonKinds.size()> kNames{
      "allows-mate", "loses-material", "allows-stalemate", "missed-mate", "missed-material"};
  return kNames[static_cast<std::size_t>(kind)];
}

Position startOfProof(const Ply& ply, ReasonKind kind) {
  return isMissed(kind) ? ply.position : ply.position.afterRecorded(ply.move);
}

std::optional<Reason> proveReason(const Ply& ply, ReasonKind kind, std::vector<Move> line) {
  const Position start = startOfProof(ply, kind);
  const Position end = positionsAlong(start, line).back();
  const std::optional<Outcome> outcome = outcomeWithoutMoves(end);
  const Side prover = start.sideToMove();
  Reason reason{.kind = kind, .line = std::move(line)};

  if (kind == ReasonKind::AllowsStalemate) {
    if (!outcome || outcome->winner) return std::nullopt;
    return reason;
  }
  if (reason.line.empty() || (isMissed(kind) && reason.line[0] == ply.move)) return std::nullopt;

  if (kind == ReasonKind::AllowsMate || kind == ReasonKind::MissedMate) {
    if (!outcome || outcome->winner != prover) return std::nullopt;
    reason.tactic = findMatingTactic(start, reason.line);
    return reason;
  }
  const Board& base = ply.position.board();
  reason.pieces = piecesGained(base, end.board(), prover);
  reason.points = pointsGained(base, end.board(), prover);
  if (reason.points <= 0 || reason.pieces[PieceKind::King] != 0) return std::nullopt;
  reason.tactic = findTactic(base, start, reason.line);
  return reason;
}

}  // namespace malpan
