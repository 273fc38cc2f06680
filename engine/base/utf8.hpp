#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace malpan {

struct Character {
  char32_t codePoint;
  /// In bytes.
  std::size_t length;
};

/// Nothing if `text`, which must not be empty, does not begin with UTF-8.
std::optional<Character> firstUtf8(std::string_view text);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decodeUtf8(std::string_view text);

void appendUtf8(std::string& text, char32_t codePoint);

}  // namespace malpan
