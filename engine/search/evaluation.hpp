#pragma once

#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// What the position is worth to the side to move, judged without looking ahead. It is all that the
/// search knows of the evaluation. Both kings must be on the board.
Centipawns evaluate(const Position& position);

}  // namespace malpan
