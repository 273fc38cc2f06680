#pragma once

#include <vector>

#include "base/random.hpp"
#include "rules/position.hpp"
#include "search/centipawns.hpp"

// A player who looks one ply deep, by the hand-written evaluation.
namespace malpan {

/// A move that looks good, or now and then any move at all. `lead` is how far ahead the mover is:
/// the further, the more careless, which keeps games alive and brings about unusual material.
Move quickMove(const Position& position, Centipawns lead, Random& random);

/// Up to `count` moves such as a search would try: half that look good, and the rest at random.
std::vector<Move> shortlist(const Position& position, int count, Random& random);

}  // namespace malpan
