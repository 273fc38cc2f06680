#pragma once

#include <string>

#include "study/exercise.hpp"

namespace malpan {

/// Every second text stands for a pass, which a side with no pieces makes too.
Result<std::vector<Move>> readMovesToStars(const Position& start,
                                           std::span<const std::string> texts);

Bitboard starsLeft(const Exercise& exercise);

/// With a null move after each. Empty if there is none, or it is too long to find.
std::vector<Move> shortestWayToStars(const Exercise& exercise);

/// A move is wrong if some star can no longer be reached after it.
Attempt judgeStars(const Exercise& exercise, Move move);

}  // namespace malpan
