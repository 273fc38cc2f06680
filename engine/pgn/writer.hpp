#pragma once

#include <string>

#include "game/game.hpp"

namespace malpan {

/// The game in PGN's export format. The engine knows no names or date, so they are "?".
std::string writePgn(const Game& game);
std::string writePgn(const Game& game, const BySide<std::string>& players);

}  // namespace malpan
