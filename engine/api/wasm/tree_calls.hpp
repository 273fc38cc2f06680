#pragma once

#include "api/wasm/values.hpp"
#include "pgn/pgn_game.hpp"

namespace malpan::js {

/// A `Tree` that owns the game. JavaScript must delete it.
val handleOf(PgnGame game);

/// Of the options' `pgn`.
Result<PgnGame> firstGameOf(const val& options);

}  // namespace malpan::js
