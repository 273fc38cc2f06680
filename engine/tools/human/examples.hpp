#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "human/history.hpp"
#include "human/lookahead.hpp"
#include "tools/human/rated_games.hpp"

namespace malpan {

/// A choice that somebody made.
struct Example {
  GameHistory history;
  std::span<const MoveValues> values;
  Move played;
  int rating;
};

/// Every choice in some games, which must outlive it.
class Examples {
 public:
  /// The lookahead takes most of the time, so it is kept in `cache`.
  static TextResult<Examples> of(std::span<const RatedGame> games,
                                 const std::filesystem::path& cache);

  Examples(Examples&&) = default;
  Examples& operator=(Examples&&) = default;

  /// Some lose their history, so that the model also learns to do with a FEN alone.
  void shuffle(std::uint64_t seed);

  std::span<const Example> all() const { return examples_; }

 private:
  Examples() = default;

  std::vector<std::vector<Position>> positions_;
  std::vector<MoveValues> values_;
  std::vector<Example> examples_;
};

}  // namespace malpan
