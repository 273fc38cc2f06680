#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "repertoire/repertoire.hpp"
#include "repertoire/replies.hpp"

namespace malpan {

/// What a drill makes of a position in which the player is to move.
enum class Need : std::uint8_t {
  Known,   // It is asked on the way down a line.
  Wanted,  // A line is drilled for its sake.
  Unseen,  // A line stops short of it.
};

struct DrillLine {
  /// From the usual start to a move of the player's.
  std::vector<Move> moves;
  /// How many of them come before the first that is asked.
  std::size_t known;
};

/// The line through the likeliest wanted position that `root` leads to, by way of as many other
/// wanted ones as it can. Each move that it asks is the first of its position.
std::optional<DrillLine> nextDrillLine(const Repertoire& repertoire, const Opposition& opposition,
                                       const ByPosition<Need>& needs,
                                       PositionId root = kUsualStart);

}  // namespace malpan
