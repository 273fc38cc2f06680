#include "insights/rating_scale.hpp"

#include "base/text.hpp"

namespace malpan {

bool isFromChessCom(const Tags& tags) {
  return toLower(tags.valueOr("Site")).find("chess.com") != std::string::npos;
}

std::optional<int> lichessRatingOf(const Tags& tags, Side side) {
  constexpr int kLowest = 100;
  constexpr int kHighest = 4000;
  const std::optional<int> rating =
      parseCount(trim(tags.valueOr(side == Side::White ? "WhiteElo" : "BlackElo")), kHighest);
  if (!rating || *rating < kLowest) return std::nullopt;
  // docs/dev/coach.md says where the line comes from.
  return isFromChessCom(tags) ? (*rating + 929) * 1000 / 1373 : *rating;
}

}  // namespace malpan
