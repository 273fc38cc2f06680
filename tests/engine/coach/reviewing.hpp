#pragma once

#include "cli/built_in_network.hpp"
#include "coach/reviewer.hpp"
#include "support.hpp"

namespace malpan {

/// Of the last `count` of the moves.
inline std::vector<ReviewedMove> reviewOfLast(std::size_t count, const Record& record,
                                              ReviewOptions options = {}) {
  static Searcher searcher(2, builtInNetwork().get());
  options.skipped = record.plies().size() - count;
  options.book = builtInBookFile();
  return *reviewGame(record, options, searcher);
}

/// Of the last of them.
inline ReviewedMove reviewOfMove(std::string_view fen, std::string_view moves,
                                 RuleSet rules = RuleSet::Standard) {
  return reviewOfLast(1, gameOf(rules, fen, moves).record())[0];
}

}  // namespace malpan
