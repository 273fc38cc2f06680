#pragma once

#include <string>

#include "pgn/pgn_game.hpp"

namespace malpan {

/// PGN's export format, in UTF-8, with no line feed at the end.
std::string writePgn(const PgnGame& game);

/// The same, but it refuses a game that edits have made too large to be read back.
Result<std::string> exportPgn(const PgnGame& game);

}  // namespace malpan
