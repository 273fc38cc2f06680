#include "tools/training/quick_player.hpp"

#include <algorithm>

#include "rules/move_list.hpp"
#include "search/evaluation.hpp"
#include "search/see.hpp"
#include "tools/match/openings.hpp"

namespace malpan {
namespace {

Centipawns afterCaptures(const Position& position, Centipawns alpha, Centipawns beta, int plies) {
  const Centipawns standing = weighFeatures(position);
  alpha = std::max(alpha, standing);
  if (alpha >= beta || plies == 0) return alpha;
  for (const Move move : MoveList(position)) {
    if (!isNoisy(position, move) || standing + 2 * immediateGain(position, move) <= alpha ||
        !seeAtLeast(position, move, 1)) {
      continue;
    }
    alpha = std::max(alpha, -afterCaptures(position.after(move), -beta, -alpha, plies - 1));
    if (alpha >= beta) break;
  }
  return alpha;
}

std::vector<Move> bestMoves(const Position& position, std::size_t count, Centipawns maxNoise,
                            Random& random) {
  constexpr int kMaxCaptures = 3;
  std::vector<Move> moves;
  std::vector<Centipawns> values;
  for (const Move move : MoveList(position)) {
    if (!moves.empty() && !seeAtLeast(position, move, -20)) continue;
    const Centipawns least = moves.size() < count ? -kInfinity : values.back();
    const Centipawns noise = random.below(maxNoise);
    const Centipawns liked =
        noise - afterCaptures(position.after(move), -kInfinity, noise - least, kMaxCaptures);
    if (liked <= least) continue;
    const auto place = std::ranges::upper_bound(values, liked, std::greater()) - values.begin();
    values.insert(values.begin() + place, liked);
    moves.insert(moves.begin() + place, move);
    values.resize(std::min(values.size(), count));
    moves.resize(values.size());
  }
  return moves;
}

}  // namespace

Move quickMove(const Position& position, Centipawns lead, Random& random) {
  constexpr Centipawns kWellAhead = 350;
  if (random.below(lead > kWellAhead ? 10 : 80) == 0) return randomMove(position, random);
  return bestMoves(position, 1, 25 + std::clamp(lead - 80, 0, kWellAhead), random).front();
}

std::vector<Move> shortlist(const Position& position, int count, Random& random) {
  const auto wanted = static_cast<std::size_t>(count);
  std::vector<Move> moves = bestMoves(position, (wanted + 1) / 2, 30, random);
  const MoveList legal(position);
  for (int tries = 0; tries < 2 * count && moves.size() < wanted; ++tries) {
    const Move move = legal.begin()[random.below(static_cast<int>(legal.size()))];
    // A search does try moves that lose material, but leaves them soon.
    const bool plausible = seeAtLeast(position, move, -100) || random.below(5) == 0;
    if (plausible && std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
  }
  return moves;
}

}  // namespace malpan
