#pragma once

#include <span>
#include <string>
#include <vector>

#include "coach/review.hpp"

// A reviewed move as one short text, which holds what was found and none of the wording. It is
// stored, so every later release must read each version. docs/dev/formats.md has the format.
namespace malpan {

std::string saveReviewedMove(const ReviewedMove& move);

/// Refuses unless there is one text for each of the plies, with its move and its values. Nothing is
/// proved again, and a finding that cannot be read is left out alone.
Result<std::vector<ReviewedMove>> restoreReview(std::span<const Ply> plies,
                                                std::span<const std::string> saved);

}  // namespace malpan
