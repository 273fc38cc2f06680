#pragma once

#include <algorithm>
#include <cassert>
#include <string>
#include <string_view>
#include <vector>

#include "base/expected.hpp"
#include "board/file.hpp"
#include "board/rank.hpp"

namespace malpan {

inline constexpr int kSquareCount = 64;

/// The error for a name that no square has.
struct OffBoard {};

/// One of the 64 squares: a1 is 0, h1 is 7 and h8 is 63.
class Square {
 public:
  constexpr explicit Square(int index) : index_(index) {
    assert(index >= 0 && index < kSquareCount);
  }
  constexpr Square(File file, Rank rank) : index_(rank.index() * 8 + file.index()) {}

  /// Takes "e4" or "E4".
  static Expected<Square, OffBoard> named(std::string_view name);

  std::string name() const { return {file().letter(), rank().digit()}; }
  constexpr int index() const { return index_; }
  constexpr File file() const { return File(index_ & 7); }
  constexpr Rank rank() const { return Rank(index_ >> 3); }

  constexpr bool isOnSameFile(Square other) const { return file() == other.file(); }
  constexpr bool isOnSameRank(Square other) const { return rank() == other.rank(); }
  constexpr int fileDistance(Square other) const { return file().distanceTo(other.file()); }
  constexpr int rankDistance(Square other) const { return rank().distanceTo(other.rank()); }
  constexpr bool isHigherThan(Square other) const { return rank().isHigherThan(other.rank()); }

  /// A line needs two squares, so a square is on none with itself.
  constexpr bool isOnStraightLine(Square other) const {
    return isOnSameFile(other) != isOnSameRank(other);
  }
  constexpr bool isOnDiagonal(Square other) const {
    return *this != other && fileDistance(other) == rankDistance(other);
  }

  /// Leaves out both ends and runs towards `other`. Empty off a straight line or a diagonal.
  std::vector<Square> squaresBetween(Square other) const;

  constexpr Square shifted(int offset) const { return Square(index_ + offset); }

  constexpr bool operator==(const Square&) const = default;

 private:
  int index_;
};

constexpr int kingSteps(Square a, Square b) {
  return std::max(a.fileDistance(b), a.rankDistance(b));
}

/// What a square's index gains with one step of `side`'s pawns.
constexpr int forwardOffset(Side side) { return side == Side::White ? 8 : -8; }

}  // namespace malpan
