#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace malpan {

inline constexpr std::string_view kStartUsage =
    "start [RULES] [fen FEN] [vs OPPONENT [as SIDE] [odds PIECE]] [clock TIME]";

/// Reads the words after `start`: [RULES] [NUMBER] [fen FEN], with the other clauses anywhere.
Result<StartOptions> readStartArguments(std::span<const std::string> words);

}  // namespace malpan
