#pragma once

#include <array>
#include <cstddef>

#include "rules/position.hpp"

namespace malpan {

/// Every legal move of a position, on the stack.
class MoveList {
 public:
  /// The most pieces that `validate` lets a side have, each on its best square of an empty board:
  /// nine queens, two rooks, two bishops, two knights and the king.
  static constexpr std::size_t kCapacity = 9 * 27 + 2 * 14 + 2 * 13 + 2 * 8 + 8;

  explicit MoveList(const Position& position);
  /// Only those of the pieces on `movers`.
  MoveList(const Position& position, Bitboard movers);

  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }
  std::size_t size() const { return size_; }

 private:
  std::array<Move, kCapacity> moves_;
  std::size_t size_;
};

/// The same as `MoveList(position).size()`, without listing the moves.
int countMoves(const Position& position);

}  // namespace malpan
