#pragma once

#include <cstdint>
#include <vector>

#include "coach/game_search.hpp"
#include "coach/review.hpp"
#include "human/prediction.hpp"

namespace malpan {

struct LikelyMove {
  /// Judged by its value alone, and with no reason.
  ReviewedMove move;
  double probability = 0;
};

/// What players of a rating would play at the end of the game, likeliest first, and what each move
/// costs. `onSearch` is called after each search.
template <class Listener>
std::vector<LikelyMove> likelyMovesAtEnd(const GameSearch& game, const HumanModel& model,
                                         int rating, Listener onSearch) {
  constexpr std::size_t kMostMoves = 5;
  constexpr double kLeastProbability = 0.02;
  constexpr std::uint64_t kNodes = 50'000;

  const GameHistory history = game.historyAt(game.plies());
  const Position& position = history.positionAgo(0);
  PvLine best = game.search(game.plies(), {}, 2 * kNodes);
  if (best.moves.empty()) return {};
  const auto replyTo = [&](Move move) {
    onSearch();
    return game.search(game.plies(), {&move, 1}, kNodes).value;
  };
  // The best move is searched as its rivals are, so that their values can be compared.
  const Move favourite = best.moves[0];
  const Centipawns replyToFavourite = replyTo(favourite);
  best.value = valueOfMove(replyToFavourite);

  const std::vector<PredictedMove> predicted = predict(model, game.network(), history, rating);
  const auto total = static_cast<double>(totalOdds(predicted));
  std::vector<LikelyMove> likely;
  for (const PredictedMove& each : predicted) {
    const double probability = static_cast<double>(each.odds) / total;
    if (likely.size() == kMostMoves || (!likely.empty() && probability < kLeastProbability)) break;
    const Centipawns reply = each.move == favourite ? replyToFavourite : replyTo(each.move);
    if (valueOfMove(reply) > best.value) best = {.value = valueOfMove(reply), .moves = {each.move}};
    likely.push_back({.move = {.ply = {position, each.move}, .best = {}, .reply = reply},
                      .probability = probability});
  }
  for (LikelyMove& each : likely) {
    each.move.best = best;
    each.move.judgement = judge(each.move);
  }
  return likely;
}

}  // namespace malpan
