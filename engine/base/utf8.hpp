#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace malpan {

struct Utf8Character {
  char32_t codePoint;
  /// In bytes.
  std::size_t length;
};

bool isUtf8(std::string_view text);

/// Nothing if `text` does not begin with UTF-8.
std::optional<Utf8Character> firstUtf8(std::string_view text);

/// In these three, each byte that is not UTF-8 becomes U+FFFD.
Utf8Character firstCharacter(std::string_view text);
std::string toValidUtf8(std::string_view text);
std::u32string decodeUtf8(std::string_view text);

/// Half a surrogate pair becomes U+FFFD.
void appendUtf8(std::string& text, char32_t codePoint);

}  // namespace malpan
