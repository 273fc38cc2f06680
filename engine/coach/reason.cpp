#include "coach/reason.hpp"

#include <utility>

#include "tactics/material.hpp"

namespace malpan {

ByKind<int> piecesWon(const Ply& ply, const Reason& reason) {
  const Position start = startOfProof(ply, reason.kind);
  return piecesGained(ply.position.board(), positionsAlong(start, reason.line).back().board(),
                      start.sideToMove());
}

Points pointsWon(const Ply& ply, const Reason& reason) { return pointsOf(piecesWon(ply, reason)); }

Reason tacticalReason(const Board& earlier, const Ply& ply, ReasonKind kind,
                      std::vector<Move> line) {
  std::vector<Tactic> tactics =
      findTactics(isMissed(kind) ? earlier : ply.position.board(), startOfProof(ply, kind), line);
  return {.kind = kind, .line = std::move(line), .tactics = std::move(tactics)};
}

}  // namespace malpan
