#pragma once

#include "pgn/pgn_game.hpp"
#include "wasm/values.hpp"

namespace malpan::js {

/// A `Tree` that owns the game. JavaScript must delete it.
val handleOf(PgnGame game);

}  // namespace malpan::js
