#pragma once

#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// The hand-written evaluation: what the position is worth to the side to move, judged without
/// looking ahead. Both kings must be on the board.
Centipawns evaluate(const Position& position);

/// The same, not scaled down in drawish endings.
Centipawns weighFeatures(const Position& position);

}  // namespace malpan
