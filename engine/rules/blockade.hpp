#pragma once

#include "rules/position.hpp"

namespace malpan {

/// Whether some pawns stand head to head, and none has a clear file before it.
bool hasBlockedPawns(const Board& board);

/// Whether men that can never move or be taken keep `side` from ever mating. It plays no moves, but
/// works out every square that each man might reach. False means only that this proves nothing.
bool blockadeStopsMate(const Position& position, Side side);

}  // namespace malpan
