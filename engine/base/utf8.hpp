#pragma once

#include <string>
#include <string_view>

namespace malpan {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decodeUtf8(std::string_view text);

void appendUtf8(std::string& text, char32_t codePoint);

}  // namespace malpan
