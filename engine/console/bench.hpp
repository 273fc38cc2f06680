#pragma once

#include <cstdint>

#include "search/searcher.hpp"

namespace malpan {

struct BenchResult {
  std::uint64_t nodes = 0;
  Milliseconds time{};
};

/// A fixed search of positions from all three rule sets. Its node count is the search's signature:
/// the same on every machine, and changed by any change in how the search plays.
BenchResult bench(Searcher& searcher);

}  // namespace malpan
