#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "coach/review.hpp"
#include "search/searcher.hpp"

namespace malpan {

/// Hears how much is done, from 0 to 1, after each search. It returns whether to go on.
using ReviewListener = std::function<bool(double)>;

/// Reviews the record's moves, leaving out the first `skipped`. Its effort is counted in nodes, so
/// a game always gets the same review.
Result<std::vector<ReviewedMove>> reviewGame(const Record& record, std::size_t skipped,
                                             Searcher& searcher,
                                             const ReviewListener& listener = {});

}  // namespace malpan
