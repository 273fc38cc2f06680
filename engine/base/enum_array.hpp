#pragma once

#include <array>
#include <cstddef>

namespace malpan {

/// An array with one element for each value of an enumeration that counts from zero.
template <class Key, class Value, std::size_t Size>
struct EnumArray {
  std::array<Value, Size> values{};

  constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }

  bool operator==(const EnumArray&) const = default;
};

}  // namespace malpan
