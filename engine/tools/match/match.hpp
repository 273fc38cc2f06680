#pragma once

#include <ostream>

#include "tools/match/plan.hpp"

namespace malpan {

/// Plays the match, with a line to `progress` now and then and the result to `output`. Returns
/// whether the first engine kept to the rules and to its time.
TextResult<bool> runMatch(const MatchPlan& plan, std::ostream& output, std::ostream& progress);

}  // namespace malpan
