#pragma once

#include <array>
#include <cstdint>

namespace malpan {

enum class RuleSet : std::uint8_t {
  /// Check need not be answered and the king can be taken. No castling, en passant or promotion.
  KingCapture,
  Standard,
  Chess960,
};

inline constexpr std::array kRuleSets{RuleSet::KingCapture, RuleSet::Standard, RuleSet::Chess960};

}  // namespace malpan
