#pragma once

#include <string>

#include "cli/options.hpp"
#include "cli/program.hpp"

namespace malpan {

/// `malpan pgn FILE`. Returns whether every game was read.
Result<bool> reportPgnFile(const std::string& path, const Options& options,
                           const Environment& environment);

/// `malpan review FILE`. A game with an error is reported and left out.
Result<bool> reviewPgnFile(const std::string& path, const Options& options,
                           const Environment& environment);

}  // namespace malpan
