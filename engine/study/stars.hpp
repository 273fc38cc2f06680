#pragma once

#include "study/exercise.hpp"

namespace malpan {

Bitboard starsLeft(const Exercise& exercise);

/// With a null move after each. Empty if there is none, or it is too long to find.
std::vector<Move> shortestWayToStars(const Exercise& exercise);

/// A move is wrong if some star can no longer be reached after it.
Attempt judgeStars(const Exercise& exercise, Move move);

}  // namespace malpan
