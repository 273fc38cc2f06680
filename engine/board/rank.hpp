#pragma once

#include <cassert>
#include <optional>
#include <vector>

#include "board/axis.hpp"
#include "board/side.hpp"

namespace malpan {

/// A row of the board: rank 1 is 0 and rank 8 is 7.
class Rank {
 public:
  constexpr explicit Rank(int index) : index_(index) {
    assert(index >= 0 && index < axis::kLength);
  }

  static constexpr std::optional<Rank> named(char digit) {
    if (digit < '1' || digit > '8') return std::nullopt;
    return Rank(digit - '1');
  }

  /// Rank `number`, 1 to 8, counted from `side`'s own edge of the board.
  static constexpr Rank of(Side side, int number) {
    return Rank(side == Side::White ? number - 1 : axis::kLength - number);
  }

  constexpr int index() const { return index_; }
  constexpr char digit() const { return static_cast<char>('1' + index_); }

  constexpr int distanceTo(Rank other) const { return axis::distance(index_, other.index_); }
  constexpr bool isHigherThan(Rank other) const { return index_ > other.index_; }

  /// Leaves out both ends and runs towards `other`.
  std::vector<Rank> ranksBetween(Rank other) const { return axis::between(*this, other); }

  constexpr bool operator==(const Rank&) const = default;

 private:
  int index_;
};

constexpr Rank firstRank(Side side) { return Rank::of(side, 1); }
constexpr Rank pawnHomeRank(Side side) { return Rank::of(side, 2); }
constexpr Rank lastRank(Side side) { return Rank::of(side, 8); }

}  // namespace malpan
