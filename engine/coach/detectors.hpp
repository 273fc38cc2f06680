#pragma once

#include <optional>
#include <vector>

#include "coach/evidence.hpp"

// One detector for each sort of reason, each in the file of its name. None knows of another.
namespace malpan {

/// A reason with its proof, and what the ranker needs to weigh it.
struct Finding {
  Reason reason;
  /// How much worse the move comes out than the best one, by this alone. Not for mates or draws.
  Centipawns cost = 0;
  /// A positional reason's facts are false at the end of so many plies of the best line.
  std::size_t bestPlies = 0;
};

/// Adds the fact as a reason, if it holds after so many plies of the played line and not after so
/// many of the best.
void offerFact(std::vector<Finding>& found, const Evidence& evidence, const Fact& fact,
               std::size_t playedPlies, std::size_t bestPlies, Centipawns cost);

namespace detect {

/// `kind` says whether it is allowed or missed.
std::optional<Finding> mate(const Evidence& evidence, ReasonKind kind);
std::optional<Finding> draw(const Evidence& evidence, ReasonKind kind);
std::optional<Finding> lostMaterial(const Evidence& evidence, ReasonKind kind);

/// A piece that is lost at once, whatever happens later.
std::optional<Finding> hungPiece(const Evidence& evidence);

/// These find positional reasons, and need both kings to last through both lines.
std::vector<Finding> lastingFeatures(const Evidence& evidence);
std::vector<Finding> tempo(const Evidence& evidence);
std::vector<Finding> pawnBreak(const Evidence& evidence);
std::vector<Finding> passiveMove(const Evidence& evidence);

/// Whether what the reason shows was coming before the move.
std::optional<Tactic> ignoredThreat(const Evidence& evidence, const Reason& reason);

}  // namespace detect
}  // namespace malpan
