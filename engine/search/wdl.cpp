#include "search/wdl.hpp"

#include <algorithm>
#include <cmath>

#include "rules/score.hpp"

namespace malpan {

Wdl wdlOf(Centipawns score, const Board& board) {
  constexpr int kAll = 1000;
  constexpr double kAtStart = 78;
  const Points material = pointsOf(board, Side::White) + pointsOf(board, Side::Black);
  // More can happen on a full board. This follows the chances that Stockfish 19 reports.
  const double spread = 18.3 + 7.3 * std::pow(std::min(material / kAtStart, 1.0), 5);
  const auto winsAt = [spread](Centipawns lead) {
    const double odds = std::exp((100 - std::clamp(lead, -1000, 1000)) / spread);
    return static_cast<int>(std::lround(kAll / (1 + odds)));
  };
  return {.wins = winsAt(score),
          .draws = kAll - winsAt(score) - winsAt(-score),
          .losses = winsAt(-score)};
}

}  // namespace malpan
