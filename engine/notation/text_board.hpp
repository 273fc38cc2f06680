#pragma once

#include <string>

#include "board/board.hpp"

namespace malpan {

/// The console's board: Black in upper case and White in lower case, the reverse of FEN.
std::string writeTextBoard(const Board& board);

}  // namespace malpan
