#pragma once

#include <ostream>
#include <span>
#include <string>

#include "base/expected.hpp"

namespace malpan {

inline constexpr const char* kLabellingUsage =
    R"(Usage: label_positions --engine COMMAND --data FOLDER --shards N [OPTIONS]

Plays quick games, and writes positions that a UCI engine has scored to FOLDER.
Shards that are there already are kept, so a run can be stopped and resumed.

  --games FILE     A PGN file, in whose games most of ours begin. May be repeated
  --size N         Positions in a shard (1000000)
  --depth N        The depth of each search (1)
  --lines N        Lines in each search; each gives a position (12)
  --seed N         (1)
  --concurrency N  Engines at once; the shards do not depend on it (2))";

TextResult<Done> labelPositions(std::span<const std::string> arguments, std::ostream& log);

}  // namespace malpan
