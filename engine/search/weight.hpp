#pragma once

#include <cstdint>

#include "base/int_array.hpp"
#include "search/features.hpp"

namespace malpan {

/// A middlegame and an endgame value in one integer, so that one addition serves both.
class Weight {
 public:
  constexpr Weight() = default;
  constexpr Weight(int middle, int end) : packed_(end * 0x10000 + middle) {}

  constexpr int middle() const { return static_cast<std::int16_t>(packed_); }
  constexpr int end() const { return (packed_ - middle()) / 0x10000; }

  constexpr void add(Weight other, int times) { packed_ += other.packed_ * times; }

 private:
  int packed_ = 0;
};

using Weights = EnumArray<Term, IntArray<Weight, kTermWidth>, kTermCount>;

}  // namespace malpan
