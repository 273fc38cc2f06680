#pragma once

#include <vector>

#include "human/human_model.hpp"
#include "human/softmax.hpp"

namespace malpan {

struct PredictedMove {
  Move move;
  /// How far its logit is below the likeliest move's.
  int shortfall;
  /// What the lookahead makes of it, below the best that it sees.
  Centipawns glanceLoss;
  Odds odds;
};

/// Every legal move, likeliest first. It is not for King Capture. The network may be null, but the
/// model was trained with the built-in one.
std::vector<PredictedMove> predict(const HumanModel& model, const Network* network,
                                   const GameHistory& history, int rating);

inline Odds totalOdds(std::span<const PredictedMove> moves) {
  Odds total = 0;
  for (const PredictedMove& move : moves) total += move.odds;
  return total;
}

}  // namespace malpan
