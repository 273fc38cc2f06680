#pragma once

#include "base/random.hpp"
#include "rules/position.hpp"

namespace malpan {

/// Where a game of self-play begins. Most are a few random moves from the usual array; the rest
/// are what people reach and engines do not: Chess960, odds games and bare endings. All have the
/// rules of Chess960, which include the usual array's.
Position randomStart(Random& random);

}  // namespace malpan
