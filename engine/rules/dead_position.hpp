#pragma once

#include "rules/position.hpp"

// Proofs that nobody can be mated, however helpful both players are. They are bounded by positions
// and not by time, so every build agrees, and false means only that nothing was proved.
//
// A stored draw is proved again when it is opened, so what a release has proved must stay provable.
namespace malpan {

/// Whether `side` cannot win by any legal sequence (FIDE 6.9). In King Capture, only a bare king.
bool cannotWin(const Position& position, Side side);

/// Whether neither side can (FIDE 5.2.2).
bool isDead(const Position& position);

}  // namespace malpan
