#pragma once

#include <span>

#include "search/centipawns.hpp"

// lichess's published formulas, so that the figures mean what players are used to.
namespace malpan {

/// From 0 to 100.
using Percent = double;

/// The Win% of the side whose value it is. A mate counts as ten pawns.
Percent winChance(Centipawns value);

/// As it is shown: to a tenth.
int inTenths(Percent percent);

Percent moveAccuracy(Percent lost);

/// How much the Win% swung round a move. `chances` has one for every position, from one side.
double volatilityAt(std::span<const Percent> chances, std::size_t move);

struct WeightedMove {
  Percent accuracy;
  double volatility;
};

/// There must be a move.
Percent gameAccuracy(std::span<const WeightedMove> moves);

}  // namespace malpan
