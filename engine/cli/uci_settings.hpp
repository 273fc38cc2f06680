#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/expected.hpp"
#include "cli/built_in_network.hpp"
#include "rules/rule_set.hpp"
#include "search/searcher.hpp"

namespace malpan {

/// What `setoption` sets. `Threads`, `SyzygyPath` and `UCI_ShowWDL` have no effect, but lichess-bot
/// sets them by default, and will not start an engine that lacks one.
struct UciSettings {
  int hash = kDefaultTableMegabytes;
  int threads = 1;
  int multiPv = 1;
  /// 0 is full strength, for as long as `go` allows.
  int level = 0;
  /// 0 draws a new one for each game.
  int seed = 0;
  int moveOverhead = 20;
  bool chess960 = false;
  bool kingCapture = false;
  /// Null for the hand-written evaluation.
  std::shared_ptr<const Network> network = builtInNetwork();

  void choose(RuleSet rules);
  RuleSet rules() const;

  /// The `option` lines, with these settings as the defaults.
  std::string describe() const;

  /// The name's case does not matter.
  TextResult<Done> set(std::string_view name, std::string_view value);
};

}  // namespace malpan
