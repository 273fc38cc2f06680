#pragma once

#include <string>
#include <vector>

#include "tools/training/sample.hpp"
#include "tools/training/starts.hpp"

namespace malpan {

/// The engine whose scores are the labels.
struct Teacher {
  std::string command{};
  int depth = 1;
  /// Each line of a search is a sample. The later ones cost a fraction of the first.
  int lines = 12;
};

/// Plays games until the engine has scored `count` quiet positions. The same seed gives the
/// same ones.
TextResult<std::vector<Sample>> playSamples(const Teacher& teacher, const Starts& starts, int count,
                                            std::uint64_t seed);

}  // namespace malpan
