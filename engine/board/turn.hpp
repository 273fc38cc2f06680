#pragma once

#include "board/side.hpp"

namespace malpan {

class Turn {
 public:
  constexpr Turn() = default;
  constexpr explicit Turn(Side side) : side_(side) {}

  constexpr Side side() const { return side_; }
  constexpr void pass() { side_ = opponentOf(side_); }

  constexpr bool operator==(const Turn&) const = default;

 private:
  Side side_ = Side::White;
};

}  // namespace malpan
