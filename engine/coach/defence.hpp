#pragma once

#include <optional>

#include "coach/remarks.hpp"
#include "game/record.hpp"

namespace malpan {

/// What `reply` does against the move of `ply`, by what the board shows as soon as it is made.
std::optional<Purpose> defenceOf(const Ply& ply, Move reply);

}  // namespace malpan
