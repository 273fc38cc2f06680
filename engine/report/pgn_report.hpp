#pragma once

#include <string>

#include "messages/wording.hpp"
#include "pgn/reader.hpp"

namespace malpan {

/// One line of JSON: what `malpan pgn` prints for a game, and what `readPgn` returns for it.
std::string reportEntry(Language language, const PgnEntry& entry);

}  // namespace malpan
