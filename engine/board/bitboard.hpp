#pragma once

#include <bit>
#include <cstdint>

#include "board/square.hpp"

namespace malpan {

/// A set of squares, one bit each. Iterates from a1 to h8.
class Bitboard {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t left) : left_(left) {}
    constexpr Square operator*() const { return Square(std::countr_zero(left_)); }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t left_;
  };

  constexpr Bitboard() = default;
  constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
  constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}
  constexpr Bitboard(File file) : bits_(std::uint64_t{0x0101010101010101} << file.index()) {}
  constexpr Bitboard(Rank rank) : bits_(std::uint64_t{0xff} << (8 * rank.index())) {}

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool any() const { return bits_ != 0; }
  constexpr bool none() const { return bits_ == 0; }
  constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr int count() const { return std::popcount(bits_); }
  constexpr bool contains(Square square) const { return ((bits_ >> square.index()) & 1) != 0; }

  /// The set must not be empty.
  constexpr Square first() const { return Square(std::countr_zero(bits_)); }
  constexpr Square last() const { return Square(kSquareCount - 1 - std::countl_zero(bits_)); }

  /// Adds `offset` to every square's index. Squares that would wrap round must be taken out first.
  constexpr Bitboard shifted(int offset) const {
    return Bitboard(offset >= 0 ? bits_ << offset : bits_ >> -offset);
  }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

  constexpr bool operator==(const Bitboard&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

constexpr Bitboard operator&(Bitboard a, Bitboard b) { return Bitboard(a.bits() & b.bits()); }
constexpr Bitboard operator|(Bitboard a, Bitboard b) { return Bitboard(a.bits() | b.bits()); }
constexpr Bitboard operator-(Bitboard a, Bitboard b) { return Bitboard(a.bits() & ~b.bits()); }
constexpr Bitboard& operator&=(Bitboard& a, Bitboard b) { return a = a & b; }
constexpr Bitboard& operator|=(Bitboard& a, Bitboard b) { return a = a | b; }
constexpr Bitboard& operator-=(Bitboard& a, Bitboard b) { return a = a - b; }

inline constexpr Bitboard kAllSquares{~std::uint64_t{0}};
inline constexpr Bitboard kDarkSquares{0xaa55aa55aa55aa55};

constexpr bool onBothColours(Bitboard squares) {
  return (squares & kDarkSquares).any() && (squares - kDarkSquares).any();
}

}  // namespace malpan
