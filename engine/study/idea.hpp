#pragma once

#include "coach/review.hpp"
#include "human/history.hpp"

namespace malpan {

/// What a solution does, from the end of `past`: a reason if it shows mate or a gain, and otherwise
/// perhaps the purpose of its first move. It must have a move.
ReviewedMove ideaOf(const GameHistory& past, std::span<const Move> solution);

}  // namespace malpan
