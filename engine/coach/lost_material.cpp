#include <algorithm>

#include "coach/detectors.hpp"
#include "tactics/material.hpp"

namespace malpan::detect {
namespace {

/// The gain that sets the two lines apart. One that the same moves bring in both does not.
std::optional<Gain> gainIn(const Evidence& evidence, ReasonKind kind) {
  const Board& base = evidence.before().board();
  const Position start = startOfProof(evidence.move().ply, kind);
  const std::span<const Move> line = evidence.lineFor(kind).subspan(isMissed(kind) ? 0 : 1);
  const std::optional<Gain> gain = findGain(base, start, line);
  if (!gain) return gain;
  const std::span<const Move> proof = line.first(gain->plies);
  const std::span<const Move> best = evidence.best().subspan(1);
  const bool isShared =
      isMissed(kind)
          ? gain->plies > 2 && proof.back() == evidence.played()[0]
          : best.size() >= gain->plies && std::ranges::equal(proof, best.first(gain->plies)) &&
                findGain(base, evidence.before().after(evidence.best()[0]), best, gain->points);
  return isShared ? findGain(base, start, line, gain->points + 1) : gain;
}

/// Whether each of the winner's moves is a check or a capture.
bool isForcing(const Ply& ply, const Reason& reason) {
  const std::vector<Position> positions =
      positionsAlong(startOfProof(ply, reason.kind), reason.line);
  for (std::size_t i = 0; i < reason.line.size(); i += 2) {
    if (!positions[i].capturedBy(reason.line[i]) && !positions[i + 1].isInCheck()) return false;
  }
  return true;
}

}  // namespace

std::optional<Finding> lostMaterial(const Evidence& evidence, ReasonKind kind) {
  const std::optional<Gain> gain = gainIn(evidence, kind);
  if (!gain) return std::nullopt;
  const Position& before = evidence.before();
  const std::size_t plies = gain->plies + (isMissed(kind) ? 0 : 1);
  // What would have been lost anyway, or is won all the same, is not why the move is bad.
  const auto marginAt = [&](std::size_t ply) {
    return lastingGain(before, evidence.best(), ply) - lastingGain(before, evidence.played(), ply);
  };
  const Points soon = marginAt(plies);
  const Points later = marginAt(std::max<std::size_t>(plies, 7));
  const bool isMate = isWin(evidence.move().best.value);
  if (!isMate && later <= 0 && (soon <= 0 || later < 0)) return std::nullopt;

  // Each of the two looks bears out half of the cost.
  const Points twice = std::clamp(soon, 0, gain->points) + std::clamp(later, 0, gain->points);
  // A pawn that drops in the end is mostly the sign of some other trouble.
  const Reason reason = evidence.reasonFrom(kind, evidence.lineFor(kind).first(plies));
  const bool isSlow =
      gain->points == 1 && gain->plies > 3 && !isForcing(evidence.move().ply, reason);
  const Centipawns cost = isMate ? 100 * gain->points : (isSlow ? 20 : 50) * twice;
  return Finding{reason, cost};
}

}  // namespace malpan::detect
