#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/uci_settings.hpp"

namespace malpan {

/// The words after `position`, as a request that has no limits yet.
TextResult<SearchRequest> readUciPosition(std::span<const std::string> words, RuleSet rules);

struct Go {
  Limits limits{};
  std::vector<Move> candidates{};
  /// The answer is held back until `stop`.
  bool waitsForStop = false;
  /// The limits on time count, and the answer may come, only after `ponderhit`.
  bool ponders = false;
  /// What was not understood. The search goes ahead, since the GUI is waiting for a move.
  std::vector<std::string> complaints{};
};

/// The words after `go`. `overhead` is taken off the clock.
Go readGo(std::span<const std::string> words, const Position& root, Milliseconds overhead);

}  // namespace malpan
