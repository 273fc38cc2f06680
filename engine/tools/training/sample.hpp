#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/position.hpp"
#include "search/centipawns.hpp"

namespace malpan {

/// A position and its score in 26 bytes, turned so that White is to move.
class Sample {
 public:
  Sample() = default;
  /// `score` is for the side to move.
  Sample(const Position& position, Centipawns score);

  Board board() const;
  int pieces() const { return std::popcount(std::bit_cast<std::uint64_t>(occupied_)); }
  Centipawns score() const { return score_; }

  bool operator==(const Sample&) const = default;

 private:
  std::array<std::uint8_t, 8> occupied_{};
  /// Four bits for each piece, from a1 to h8: its kind, and 8 if it is Black's.
  std::array<std::uint8_t, 16> pieces_{};
  std::int16_t score_ = 0;
};

}  // namespace malpan
