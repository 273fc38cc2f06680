#include "base/text.hpp"

#include <algorithm>

namespace malpan {

std::string toLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = toLower(c);
  return lower;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

std::string_view takePiece(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

std::vector<std::string> splitWords(std::string_view text) {
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::optional<int> parseCount(std::string_view text, int limit) {
  if (text.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char c : text) {
    if (!isDigit(c)) return std::nullopt;
    value = value * 10 + (c - '0');
    if (value > limit) return std::nullopt;
  }
  return static_cast<int>(value);
}

std::optional<std::int64_t> parseDecimal(std::string_view text, int places) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::optional<int> whole = parseCount(text.substr(0, point), 999'999'999);
  if (!whole) return std::nullopt;
  std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  std::int64_t value = *whole;
  for (int place = 0; place < places; ++place) {
    value *= 10;
    if (fraction.empty() || !isDigit(fraction[0])) continue;
    value += fraction[0] - '0';
    fraction.remove_prefix(1);
  }
  return fraction.empty() ? std::optional(value) : std::nullopt;
}

std::string writeDecimal(std::int64_t value, int places) {
  std::string fraction;
  for (int place = 0; place < places; ++place, value /= 10) {
    if (value % 10 != 0 || !fraction.empty()) fraction.insert(0, std::to_string(value % 10));
  }
  return std::to_string(value) + (fraction.empty() ? "" : ".") + fraction;
}

}  // namespace malpan
