#pragma once

#include <string>

#include "rules/position.hpp"

namespace malpan {

/// Where a player puts the piece down. Castling is the king's target, but its rook in Chess960.
Square shownTarget(Move move, RuleSet rules);

std::string writeUci(Move move, RuleSet rules);

/// The move must be legal. Taking the king is marked "#", like mate.
std::string writeSan(const Position& position, Move move);

}  // namespace malpan
