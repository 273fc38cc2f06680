#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace malpan {

struct RatedGame {
  Position start;
  std::vector<Move> moves;
  BySide<int> ratings;
};

/// A game's part follows from its moves, so it is the same in any file and in any order.
struct RatedGames {
  std::vector<RatedGame> training;
  /// One in forty, for choosing settings.
  std::vector<RatedGame> validation;
  /// Another one in forty, for the figures that are published.
  std::vector<RatedGame> test;

  /// Takes the games of a PGN file that have both ratings, and no player who is marked as a bot.
  TextResult<Done> add(const std::string& file);
};

}  // namespace malpan
