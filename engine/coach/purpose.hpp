#pragma once

#include <optional>

#include "coach/review.hpp"
#include "human/history.hpp"

namespace malpan {

/// What the best move does, by what can be seen on the board as soon as it is made.
std::optional<Purpose> purposeOf(const ReviewedMove& move, const GameHistory& history);

}  // namespace malpan
