#include <algorithm>

#include "coach/detectors.hpp"

namespace malpan::detect {
namespace {

/// A break that comes within so many plies in the other line too is only put off.
constexpr std::size_t kSoon = 4;

/// The worth of the move at `ply`, if it pushes a pawn up against one of the other side's.
Centipawns breakAt(const Position& start, std::span<const Move> line, std::size_t ply) {
  if (line.size() <= ply) return 0;
  const Position before = positionsAlong(start, line.first(ply)).back();
  const Move move = line[ply];
  const Observation breaks = observe(Feature::PawnBreak, before.after(move), before.sideToMove());
  if (before.capturedBy(move) || !breaks.squares.contains(move.to())) return 0;
  const bool isCentral = (kFileC | kFileD | kFileE | kFileF).contains(move.to());
  return breaks.worth / breaks.squares.count() + (isCentral ? 15 : 0);
}

bool comesSoon(Move move, std::span<const Move> line) {
  const std::span<const Move> start = line.first(std::min(line.size(), kSoon));
  return std::ranges::find(start, move) != start.end();
}

}  // namespace

/// The reply is a pawn break, or the best move is.
std::vector<Finding> pawnBreak(const Evidence& evidence) {
  std::vector<Finding> found;
  const Side us = evidence.move().side();
  if (const Centipawns worth = breakAt(evidence.before(), evidence.played(), 1)) {
    const Move reply = evidence.played()[1];
    const Fact fact{Feature::PawnBreak, opponentOf(us), Change::Brings, reply.to(),
                    PieceKind::Pawn};
    if (!comesSoon(reply, evidence.best())) offerFact(found, evidence, fact, 2, 2, worth - 10);
  }
  if (evidence.isForcing()) return found;
  if (const Centipawns worth = breakAt(evidence.before(), evidence.best(), 0)) {
    const Move best = evidence.best()[0];
    const Fact fact{Feature::PawnBreak, us, Change::Misses, best.to(), PieceKind::Pawn};
    offerFact(found, evidence, fact, 2, 1, comesSoon(best, evidence.played()) ? worth / 2 : worth);
  }
  return found;
}

}  // namespace malpan::detect
