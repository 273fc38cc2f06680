#pragma once

#include "board/side.hpp"
#include "board/square.hpp"

namespace malpan {

/// King and pawn against king, in a legal position.
struct KingAndPawn {
  Side strong;
  Square king;
  Square pawn;
  Square otherKing;
  Side toMove;
};

/// Exact, fifty moves aside. The first call works out the whole ending.
bool isWon(const KingAndPawn& ending);

}  // namespace malpan
