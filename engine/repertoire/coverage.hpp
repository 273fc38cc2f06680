#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "repertoire/repertoire.hpp"
#include "repertoire/replies.hpp"

namespace malpan {

inline constexpr std::size_t kMovesOfCoverage = 10;

/// Each is a share of all the games in which the player keeps to the repertoire's first moves.
struct CoverageOfMove {
  /// That move of the player's, and all before it, are prepared.
  double covered = 0;
  /// They were prepared as far as anything is known of the opponents.
  double unknown = 0;
};

/// A position in which the player is to move, and has nothing prepared.
struct Gap {
  /// The likeliest way there.
  std::vector<Move> line;
  /// Of all games, by any order of moves.
  double share;
};

struct Coverage {
  std::array<CoverageOfMove, kMovesOfCoverage> byMove{};
  /// The likeliest first.
  std::vector<Gap> gaps{};
};

/// A reply that transposes into a prepared position is no gap.
Coverage coverageOf(const Repertoire& repertoire, const Opposition& opposition,
                    std::size_t mostGaps);

}  // namespace malpan
