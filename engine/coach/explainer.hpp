#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "coach/review.hpp"

namespace malpan {

/// Searches the position that some moves lead to, from the one before the move under review.
using Probe = std::function<PvLine(std::span<const Move> moves, std::uint64_t nodes)>;

/// Whether the move gives away so much that a piece may have been hung, though it may cost no Win%.
bool squandersLead(const ReviewedMove& move);

/// Gives a move its judgement and, if a line proves one, its reason. `replies` is what the search
/// expects after it.
void explain(ReviewedMove& move, std::span<const Move> replies, const Probe& probe);

}  // namespace malpan
