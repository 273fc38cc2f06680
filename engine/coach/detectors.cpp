#include "coach/detectors.hpp"

namespace malpan {

void offerFact(std::vector<Finding>& found, const Evidence& evidence, const Fact& fact,
               std::size_t playedPlies, std::size_t bestPlies, Centipawns cost) {
  if (playedPlies > evidence.played().size() || bestPlies > evidence.best().size()) return;
  const std::span<const Move> played = evidence.played().first(playedPlies);
  if (!fact.holdsIn(positionsAlong(evidence.before(), played).back()) ||
      fact.holdsIn(positionsAlong(evidence.before(), evidence.best().first(bestPlies)).back())) {
    return;
  }
  Reason reason = evidence.reasonFrom(ReasonKind::Positional, played);
  reason.facts.push_back(fact);
  found.push_back({reason, cost, bestPlies});
}

}  // namespace malpan
