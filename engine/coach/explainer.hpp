#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "coach/evidence.hpp"
#include "coach/game_search.hpp"
#include "coach/review.hpp"

namespace malpan {

/// What the move can be punished by, the weightiest first. None is about the best move.
std::vector<Reason> refutationsOf(const Evidence& evidence);

/// Whether a piece may have been hung, in a game so decided that it costs no Win%.
bool isCareless(const ReviewedMove& move);

/// Gives the move at `ply` its judgement and, if a line proves one, the reason that a coach would
/// tell first. `replies` is what the search expects after it.
void explain(ReviewedMove& move, const GameSearch& game, std::size_t ply,
             std::span<const Move> replies);

}  // namespace malpan
