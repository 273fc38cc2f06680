#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "tools/match/uci_engine.hpp"

namespace malpan {

/// The position must have a move.
Move randomMove(const Position& position, Random& random);

/// `count` different positions, a few random moves from the start, that a short search finds level.
std::vector<Position> generateOpenings(RuleSet rules, int count, Random& random);

/// A file with a FEN or an EPD record on each line, shuffled.
TextResult<std::vector<Position>> readOpenings(const std::string& path, RuleSet rules,
                                               Random& random);

}  // namespace malpan
