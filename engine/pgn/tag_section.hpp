#pragma once

#include "pgn/movetext.hpp"

namespace malpan {

/// Reads a game's tags, or its line of EPD, up to its moves or to the next game. With `asChess960`,
/// a game with no Variant tag is taken for that.
GameDraft readTagSection(Lexer& lexer, bool asChess960);

}  // namespace malpan
