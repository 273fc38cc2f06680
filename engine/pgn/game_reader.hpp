#pragma once

#include "pgn/movetext.hpp"

namespace malpan {

/// Reads the game that the lexer stands at, and leaves the lexer where the next may begin.
GameDraft readGameDraft(Lexer& lexer);

}  // namespace malpan
