#include <algorithm>
#include <cstdlib>

#include "coach/detectors.hpp"
#include "rules/move_list.hpp"
#include "tactics/material.hpp"

namespace malpan::detect {
namespace {

constexpr std::size_t kLongestProof = 4;
/// In a decided game the search may prefer another reply, so a capture counts if it is nearly as
/// good.
constexpr Centipawns kDecidedLead = 500;
constexpr Centipawns kNearly = 150;

/// `line` runs from before the move.
std::optional<Finding> lossIn(const Evidence& evidence, std::span<const Move> line) {
  const Ply& ply = evidence.move().ply;
  const Position after = ply.position.after(ply.move);
  if (line.size() < 2 ||
      after.capturedBy(line[1]).value_or(Piece(Side::White, PieceKind::Pawn)).kind() ==
          PieceKind::Pawn) {
    return std::nullopt;
  }
  const std::optional<Gain> gain = findGain(ply.position.board(), after, line.subspan(1));
  // Giving a rook for a lesser piece can be a fair way to make a won game simple.
  const std::optional<Piece> taken = ply.position.capturedBy(ply.move);
  const Points least = taken && taken->kind() != PieceKind::Pawn ? kPiecePoints : 2;
  if (!gain || gain->plies > kLongestProof || gain->points < least) return std::nullopt;

  // Both lines must show it: at once, and when the dust has settled. A side that is far ahead soon
  // wins more, and one far behind soon loses more, but that would have happened anyway.
  const Points atOnce = gainAtOnce(ply.position, evidence.best()[0]) + gain->points;
  const Points later = lastingGain(ply.position, evidence.best()) - lastingGain(ply.position, line);
  if (std::max(atOnce, later) < 2 || later < 0) return std::nullopt;
  return Finding{evidence.reasonFrom(ReasonKind::LosesMaterial, line.first(1 + gain->plies)),
                 100 * gain->points};
}

}  // namespace

std::optional<Finding> hungPiece(const Evidence& evidence) {
  const ReviewedMove& move = evidence.move();
  std::optional<Finding> found = lossIn(evidence, evidence.played());
  if (found || std::abs(move.reply) < kDecidedLead) return found;
  const Position after = evidence.before().after(move.ply.move);
  for (const Move capture : MoveList(after)) {
    if (!takesFreePiece(after, capture)) continue;
    const std::vector<Move> start{move.ply.move, capture};
    const PvLine sequel = evidence.probe(start);
    if (winChance(-sequel.value) < winChance(move.reply - kNearly)) continue;
    found = lossIn(evidence, evidence.extend(start, sequel.moves));
    if (found) break;
  }
  return found;
}

}  // namespace malpan::detect
