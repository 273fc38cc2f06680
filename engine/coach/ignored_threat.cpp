#include <algorithm>

#include "coach/detectors.hpp"
#include "rules/move_list.hpp"
#include "tactics/material.hpp"

namespace malpan::detect {

std::optional<Tactic> ignoredThreat(const Evidence& evidence, const Reason& reason) {
  const ReviewedMove& move = evidence.move();
  const Position& before = evidence.before();
  const bool mates = reason.kind == ReasonKind::AllowsMate;
  if ((!mates && reason.kind != ReasonKind::LosesMaterial) || before.isInCheck())
    return std::nullopt;

  // The whole line must be playable had the side passed, and come to the same.
  const Position passed = before.afterNullMove();
  const Position after = before.after(move.ply.move);
  Position end = passed;
  for (const Move each : reason.line) {
    const MoveList legal(end);
    if (std::ranges::find(legal, each) == legal.end()) return std::nullopt;
    end = end.after(each);
  }
  const Move threat = reason.line[0];
  // A slow plan is not what players call a threat.
  const bool isDirect = mates || passed.capturedBy(threat) ||
                        (!reason.tactics.empty() && reason.tactics[0].plies == 1) ||
                        passed.after(threat).isInCheck();
  if (!isDirect || passed.capturedBy(threat) != after.capturedBy(threat)) return std::nullopt;
  const Centipawns value = -evidence.probeAfterPass({&threat, 1}).value;
  if (mates) {
    const int plies = static_cast<int>(reason.line.size());
    if (countMoves(end) > 0 || value < mateAt(plies - 1)) return std::nullopt;
  } else {
    const bool wins = pointsGained(before.board(), end.board(), passed.sideToMove()) >=
                      pointsWon(move.ply, reason);
    // A line that the side could have met better is no threat.
    const Percent harm = winChance(move.best.value) - winChance(-value);
    if (!wins || (harm < 0.7 * move.loss() || value < 50 - move.best.value)) return std::nullopt;
  }
  const PlacedPiece piece = passed.board().placedAt(threat.from());
  return Tactic{Motif::IgnoredThreat, 1, piece, {piece.piece, threat.to()}};
}

}  // namespace malpan::detect
