#pragma once

#include <algorithm>
#include <cstdint>

#include "human/human_model.hpp"

namespace malpan {

/// A move's chance, as a whole number: its share of the sum is its probability.
using Odds = std::int64_t;

inline constexpr Odds kFullOdds = Odds{1} << 30;

/// `kFullOdds` times e to the minus `shortfall`, which is a logit and not negative. Never zero.
constexpr Odds oddsAt(int shortfall) {
  constexpr Odds kLn2 = 744'261'118;
  const Odds power = shortfall * (kFullOdds / HumanModel::kLogitUnit);
  const Odds rest = power % kLn2;
  Odds series = kFullOdds;
  for (int term = 6; term > 0; --term) series = kFullOdds - rest * series / kFullOdds / term;
  return std::max<Odds>(series >> std::min<Odds>(power / kLn2, 31), 1);
}

}  // namespace malpan
