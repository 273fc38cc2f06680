#pragma once

#include <array>
#include <cstdint>

#include "base/enum_array.hpp"

namespace malpan {

enum class Side : std::uint8_t { White, Black };

inline constexpr std::array kSides{Side::White, Side::Black};

constexpr Side opponentOf(Side side) { return side == Side::White ? Side::Black : Side::White; }

template <class Value>
using BySide = EnumArray<Side, Value, 2>;

}  // namespace malpan
