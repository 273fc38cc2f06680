#pragma once

#include <string>

#include "coach/review.hpp"
#include "messages/wording.hpp"

// A review in words.
namespace malpan {

/// "Nf3 leaves the bishop on c4 undefended: Qxc4 wins it."
std::string describeReason(Language language, const Ply& ply, const Reason& reason);

/// The judgement, any reason, and the better move. Empty for a move that is not marked.
std::string describeVerdict(Language language, const ReviewedMove& move);

}  // namespace malpan
