#include "coach/detectors.hpp"
#include "tactics/combination.hpp"

namespace malpan::detect {
namespace {

/// What the move at `ply` of a line threatens, if the other side then has to see to it.
struct Threat {
  Feature feature;
  Side side;
  Square square;
  PieceKind kind;
  Centipawns worth;
};

std::optional<Threat> threatAt(const Position& start, std::span<const Move> line, std::size_t ply) {
  if (line.size() <= ply + 1) return std::nullopt;
  const std::vector<Position> positions = positionsAlong(start, line.first(ply + 1));
  const Position& before = positions[ply];
  const Position& after = positions[ply + 1];
  const Move move = line[ply];
  const Move answer = line[ply + 1];
  const Side attacker = before.sideToMove();
  const Side defender = after.sideToMove();
  if (const Observation mate = observe(Feature::MateThreat, after, attacker); mate.squares.any()) {
    return Threat{Feature::MateThreat, attacker, mate.squares.first(), PieceKind::King, mate.worth};
  }
  // The piece has to run: taking something is no loss of time.
  const Square square = answer.from();
  if (move.isCastling() || after.capturedBy(answer) ||
      !observe(Feature::AttackedPiece, after, defender).squares.contains(square) ||
      isEnPrise(before.board(), square)) {
    return std::nullopt;
  }
  const PieceKind kind = after.board().kindAt(square);
  const bool hasJustCome = ply > 0 && line[ply - 1].to() == square;
  return Threat{Feature::AttackedPiece, defender, square, kind,
                40 + (retreats(defender, answer) ? 15 : 0) + (hasJustCome ? 25 : 0)};
}

}  // namespace

/// The reply comes with a threat, or the best move would have.
std::vector<Finding> tempo(const Evidence& evidence) {
  std::vector<Finding> found;
  const auto offer = [&](const Threat& threat, Change change, std::size_t bestPlies) {
    offerFact(found, evidence, {threat.feature, threat.side, change, threat.square, threat.kind}, 2,
              bestPlies, threat.worth);
  };
  const std::optional<Threat> allowed = threatAt(evidence.before(), evidence.played(), 1);
  if (allowed && !threatAt(evidence.before(), evidence.best(), 1))
    offer(*allowed, Change::Brings, 2);
  const std::optional<Threat> missed = threatAt(evidence.before(), evidence.best(), 0);
  if (missed && !evidence.isForcing() && !threatAt(evidence.before(), evidence.played(), 0))
    offer(*missed, Change::Misses, 1);
  return found;
}

}  // namespace malpan::detect
