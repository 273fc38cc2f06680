#include "tools/training/quick_player.hpp"

#include <algorithm>

#include "rules/move_list.hpp"
#include "search/evaluation.hpp"
#include "search/see.hpp"
#include "tools/match/openings.hpp"

namespace malpan {
namespace {

Centipawns afterCaptures(const Position& position, Centipawns alpha, Centipawns beta, int plies) {
  alpha = std::max(alpha, evaluate(position));
  if (alpha >= beta || plies == 0) return alpha;
  for (const Move move : MoveList(position)) {
    if (!isNoisy(position, move) || !seeAtLeast(position, move, 0)) continue;
    alpha = std::max(alpha, -afterCaptures(position.after(move), -beta, -alpha, plies - 1));
    if (alpha >= beta) break;
  }
  return alpha;
}

}  // namespace

Move quickMove(const Position& position, Centipawns lead, Random& random) {
  constexpr Centipawns kWellAhead = 350;
  constexpr int kMaxCaptures = 4;
  if (random.below(lead > kWellAhead ? 10 : 80) == 0) return randomMove(position, random);

  const Centipawns maxNoise = 30 + std::clamp(lead - 60, 0, kWellAhead);
  Move chosen = kNoMove;
  Centipawns best = -kInfinity;
  for (const Move move : MoveList(position)) {
    const Centipawns noise = random.below(maxNoise);
    const Centipawns liked =
        noise - afterCaptures(position.after(move), -kInfinity, noise - best, kMaxCaptures);
    if (liked <= best) continue;
    best = liked;
    chosen = move;
  }
  return chosen;
}

}  // namespace malpan
