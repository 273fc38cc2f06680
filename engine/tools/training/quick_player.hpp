#pragma once

#include "base/random.hpp"
#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// A move that looks good one ply deep by the hand-written evaluation, or now and then any move at
/// all. It takes a twentieth of the time of a label. `lead` is how far ahead the mover is: the
/// further, the more careless, which keeps games alive and brings about unusual material.
Move quickMove(const Position& position, Centipawns lead, Random& random);

}  // namespace malpan
