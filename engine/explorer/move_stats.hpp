#pragma once

#include "board/move.hpp"

namespace malpan {

/// How often a move was played in a position, and how those games ended.
struct MoveStats {
  Move move = kNoMove;
  /// Unfinished games count here alone.
  int games = 0;
  int white = 0;
  int draws = 0;
  int black = 0;
};

}  // namespace malpan
