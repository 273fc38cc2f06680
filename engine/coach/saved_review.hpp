#pragma once

#include <span>
#include <string>
#include <vector>

#include "coach/review.hpp"

// A reviewed move as one short text, which holds what took a search and none of the wording:
//
//   1;MOVE;REPLY'S VALUE;BEST VALUE;BEST LINE;JUDGEMENT;KIND OF REASON;ITS LINE
//
// It is stored, so every later release must read it.
namespace malpan {

std::string saveReviewedMove(const ReviewedMove& move);

/// Refuses unless there is one text for each of the plies, and it fits.
Result<std::vector<ReviewedMove>> restoreReview(std::span<const Ply> plies,
                                                std::span<const std::string> saved);

}  // namespace malpan
