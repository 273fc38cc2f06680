#pragma once

#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// `kDraw` is kept for what is known to be one, which the search then leaves uncorrected.
constexpr Centipawns notQuiteDrawn(Centipawns value) { return value == kDraw ? 1 : value; }

/// The hand-written evaluation: what the position is worth to the side to move, judged without
/// looking ahead. Both kings must be on the board.
Centipawns evaluate(const Position& position);

/// The same without what is known of endings.
Centipawns weighFeatures(const Position& position);

}  // namespace malpan
