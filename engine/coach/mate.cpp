#include <cstdlib>

#include "coach/detectors.hpp"
#include "rules/outcome.hpp"

namespace malpan::detect {

/// A search's line can stop short of the mate, or stray from the best defence, so each step is
/// searched until the two agree.
std::optional<Finding> mate(const Evidence& evidence, ReasonKind kind) {
  constexpr int kLongestPlies = 15;
  const ReviewedMove& move = evidence.move();
  const Centipawns value = isMissed(kind) ? move.best.value : move.reply;
  if (value < mateAt(kLongestPlies)) return std::nullopt;
  // A slower mate is no loss worth telling.
  if (isMissed(kind) && isWin(move.value()) && value != mateAt(1)) return std::nullopt;

  std::vector<Move> line(isMissed(kind) ? 0 : 1, move.ply.move);
  for (int step = 0; step <= kLongestPlies; ++step) {
    const PvLine found = evidence.probe(line);
    if (!isDecisive(found.value)) break;
    const bool whole = static_cast<int>(found.moves.size()) == kMate - std::abs(found.value);
    for (const Move each : std::span(found.moves).first(whole ? found.moves.size() : 1)) {
      line.push_back(each);
    }
    if (!whole) continue;
    const std::optional<Outcome> outcome =
        outcomeWithoutMoves(positionsAlong(evidence.before(), line).back());
    const Side prover = isMissed(kind) ? move.side() : opponentOf(move.side());
    if (!outcome || outcome->winner != prover || isMissed(kind) == (line[0] == move.ply.move))
      break;
    return Finding{evidence.reasonFrom(kind, line)};
  }
  return std::nullopt;
}

}  // namespace malpan::detect
