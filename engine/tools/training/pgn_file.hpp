#pragma once

#include <functional>
#include <string>

#include "pgn/pgn_game.hpp"

namespace malpan {

/// A game with an error is visited with what came before that.
TextResult<Done> forEachGameIn(const std::string& file,
                               const std::function<void(const PgnGame&)>& visit);

}  // namespace malpan
