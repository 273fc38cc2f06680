#pragma once

#include <optional>
#include <vector>

#include "game/record.hpp"

// King and pawn against king, played exactly.
namespace malpan {

/// Whether the pawn wins. Nothing if it is another ending.
std::optional<bool> pawnWins(const Position& position);

/// Those that keep the side to move's win or draw. It must be this ending.
std::vector<Move> movesThatHold(const Position& position);

/// Of the moves that keep the result, the one that leaves the other side the most ways to go wrong.
/// The side to move must have a move, and no win.
Move mostTestingMove(const Record& record);

}  // namespace malpan
