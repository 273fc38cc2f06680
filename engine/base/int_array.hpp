#pragma once

#include <array>
#include <cstddef>

namespace malpan {

/// An array indexed by `int`, for the plies, depths and counts that are worked out as such.
template <class Value, int Size>
struct IntArray {
  std::array<Value, static_cast<std::size_t>(Size)> values;

  constexpr Value& operator[](int index) { return values[static_cast<std::size_t>(index)]; }
  constexpr const Value& operator[](int index) const {
    return values[static_cast<std::size_t>(index)];
  }
};

}  // namespace malpan
