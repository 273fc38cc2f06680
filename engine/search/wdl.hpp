#pragma once

#include "board/board.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// The chances of a win, a draw and a loss between strong engines, in thousandths.
struct Wdl {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  bool operator==(const Wdl&) const = default;
};

/// For the side whose score it is. +1.00 wins half the time, which is what it means.
Wdl wdlOf(Centipawns score, const Board& board);

}  // namespace malpan
