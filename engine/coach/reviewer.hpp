#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "coach/review.hpp"
#include "human/human_model.hpp"
#include "search/searcher.hpp"

namespace malpan {

struct ReviewOptions {
  /// How many of the first moves to leave out.
  std::size_t skipped = 0;
  /// As `isInBook` takes it. With none, no move is book.
  std::string_view book{};
  /// With the model and a side's rating, a move that few such players find is praised.
  const HumanModel* humanModel = nullptr;
  BySide<std::optional<int>> ratings{};
  /// Several times the search for each move.
  bool isDeep = false;
};

/// Hears how much is done, from 0 to 1, after each search. It returns whether to go on.
using ReviewListener = std::function<bool(double)>;

/// Its effort is counted in nodes, so a game always gets the same review.
Result<std::vector<ReviewedMove>> reviewGame(const Record& record, const ReviewOptions& options,
                                             Searcher& searcher,
                                             const ReviewListener& listener = {});

}  // namespace malpan
