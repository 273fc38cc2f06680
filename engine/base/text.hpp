#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace malpan {

// <cctype> depends on the locale and is undefined for bytes above 127.
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr char toLower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char toUpper(char c) { return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

constexpr bool isLetter(char c) { return isUpper(c) || isLower(c); }

std::string toLower(std::string_view text);

/// Without spaces at either end.
std::string_view trim(std::string_view text);

/// Every piece between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

/// Takes the first of those pieces, and its separator, off `text`. A list of the pieces of a huge
/// text would take thirty times its memory.
std::string_view takePiece(std::string_view& text, char separator);

std::vector<std::string> splitWords(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view separator);

/// Nothing unless `text` is all digits and its value is at most `limit`.
std::optional<int> parseCount(std::string_view text, int limit);

/// "1.5" with two places is 150. Nothing if it has more places, or over nine digits before them.
std::optional<std::int64_t> parseDecimal(std::string_view text, int places);

/// The reverse, for a value that is not negative. Zeros at the end of the fraction are left out.
std::string writeDecimal(std::int64_t value, int places);

}  // namespace malpan
