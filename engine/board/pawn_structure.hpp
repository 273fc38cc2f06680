#pragma once

#include "board/attacks.hpp"

namespace malpan {

/// The squares and all those beyond them, as `side` looks up the board.
constexpr Bitboard withSquaresAhead(Side side, Bitboard set) {
  set |= set.shifted(forwardOffset(side));
  set |= set.shifted(2 * forwardOffset(side));
  return set | set.shifted(4 * forwardOffset(side));
}

constexpr Bitboard filesOf(Bitboard set) {
  return withSquaresAhead(Side::White, withSquaresAhead(Side::Black, set));
}

/// Of two on a file, only the front one.
constexpr Bitboard passedPawns(Side side, Bitboard ours, Bitboard theirs) {
  const Side them = opponentOf(side);
  return ours -
         withSquaresAhead(them, (theirs | sideways(theirs) | ours).shifted(forwardOffset(them)));
}

}  // namespace malpan
