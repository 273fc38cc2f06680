#pragma once

#include <vector>

#include "explorer/move_stats.hpp"
#include "rules/position.hpp"

namespace malpan {

/// What the player's opponents do in a position.
struct Replies {
  /// Some of them may have gone on with a move that is too rare to be listed.
  int games = 0;
  std::vector<MoveStats> moves{};

  int gamesWith(Move move) const {
    for (const MoveStats& each : moves) {
      if (each.move == move) return each.games;
    }
    return 0;
  }
};

class Opposition {
 public:
  virtual Replies repliesIn(const Position& position) const = 0;

 protected:
  ~Opposition() = default;
};

}  // namespace malpan
