#include "human/prediction.hpp"

#include <algorithm>
#include <memory>

namespace malpan {

std::vector<PredictedMove> predict(const HumanModel& model, const Network* network,
                                   const GameHistory& history, int rating) {
  const MoveList moves(history.current());
  if (moves.size() == 0) return {};
  std::vector<MoveValues> values;
  std::make_unique<Lookahead>()->append(network, history.current(), moves, values);
  const std::vector<int> logits = model.logits(history, moves, values, rating);
  const int highest = std::ranges::max(logits);
  const Centipawns best =
      std::ranges::max(std::span(values).first(moves.size()), {}, &MoveValues::settled).settled;

  std::vector<PredictedMove> predicted;
  for (std::size_t i = 0; const Move move : moves) {
    const int shortfall = highest - logits[i];
    predicted.insert(std::ranges::upper_bound(predicted, shortfall, {}, &PredictedMove::shortfall),
                     {.move = move,
                      .shortfall = shortfall,
                      .glanceLoss = best - values[i].settled,
                      .odds = oddsAt(shortfall)});
    ++i;
  }
  return predicted;
}

}  // namespace malpan
