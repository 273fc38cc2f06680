#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/expected.hpp"
#include "cli/built_in_network.hpp"
#include "cli/thread_pool.hpp"
#include "rules/rule_set.hpp"

namespace malpan {

/// What `setoption` sets. `SyzygyPath` has no effect, but lichess-bot sets it by default, and will
/// not start an engine that lacks it.
struct UciSettings {
  int hash = kDefaultTableMegabytes;
  int threads = 1;
  int multiPv = 1;
  /// 0 is full strength, for as long as `go` allows.
  int level = 0;
  /// With it, `elo` takes the place of the level.
  bool limitsStrength = false;
  int elo = 1500;
  /// 0 draws a new one for each game.
  int seed = 0;
  int moveOverhead = 20;
  /// Whether `bestmove` names the reply to ponder on.
  bool ponder = false;
  bool showWdl = false;
  bool chess960 = false;
  bool kingCapture = false;
  /// Null for the hand-written evaluation.
  std::shared_ptr<const Network> network = builtInNetwork();

  void choose(RuleSet rules);
  RuleSet rules() const;
  /// Whether a level or a rating ends each search.
  bool isLimited() const { return level != 0 || limitsStrength; }

  /// The `option` lines, with these settings as the defaults.
  std::string describe() const;

  /// The name's case does not matter.
  TextResult<Done> set(std::string_view name, std::string_view value);
};

}  // namespace malpan
