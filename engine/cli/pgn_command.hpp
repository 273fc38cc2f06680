#pragma once

#include <string>

#include "cli/program.hpp"
#include "messages/wording.hpp"

namespace malpan {

/// `malpan pgn FILE`. Returns whether every game was read.
Result<bool> reportPgnFile(const std::string& path, Language language,
                           const Environment& environment);

/// `malpan review FILE`. A game with an error is reported and left out.
Result<bool> reviewPgnFile(const std::string& path, Language language,
                           const Environment& environment);

}  // namespace malpan
