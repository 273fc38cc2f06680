#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coach/review.hpp"

// The fields at the end of a saved move: one for each tactic, fact, draw, purpose, praise and book.
namespace malpan {

std::vector<std::string> writeFindings(const ReviewedMove& move);

/// The move must have its reason's kind and line by now. What cannot be read changes nothing.
void readFinding(ReviewedMove& move, std::string_view text);

/// The value of an enumeration that has that place among `names`.
template <class Value>
std::optional<Value> valueNamed(std::span<const std::string_view> names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return static_cast<Value>(i);
  }
  return std::nullopt;
}

}  // namespace malpan
