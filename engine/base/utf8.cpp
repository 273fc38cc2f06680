#include "base/utf8.hpp"

#include <array>
#include <bit>

namespace malpan {
namespace {

constexpr char32_t kReplacement = 0xfffd;

/// The smallest code point that needs each length; anything below it is an overlong form.
constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};

constexpr bool isScalar(char32_t codePoint) {
  return codePoint < 0xd800 || (codePoint > 0xdfff && codePoint <= 0x10ffff);
}

std::optional<char32_t> decodeSequence(std::string_view text, std::size_t length) {
  if (length < 2 || length > 4 || length > text.size()) return std::nullopt;
  char32_t codePoint = static_cast<unsigned char>(text[0]) & (0x7fU >> length);
  for (const char c : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    codePoint = (codePoint << 6) | (byte & 0x3fU);
  }
  if (codePoint < kSmallestOfLength[length] || !isScalar(codePoint)) return std::nullopt;
  return codePoint;
}

}  // namespace

std::optional<Character> firstUtf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return Character{.codePoint = lead, .length = 1};
  const std::optional<char32_t> sequence = decodeSequence(text, length);
  if (!sequence) return std::nullopt;
  return Character{.codePoint = *sequence, .length = length};
}

std::u32string decodeUtf8(std::string_view text) {
  std::u32string decoded;
  while (!text.empty()) {
    const Character first = firstUtf8(text).value_or(Character{kReplacement, 1});
    decoded += first.codePoint;
    text.remove_prefix(first.length);
  }
  return decoded;
}

void appendUtf8(std::string& text, char32_t codePoint) {
  if (!isScalar(codePoint)) codePoint = kReplacement;
  if (codePoint < 0x80) {
    text += static_cast<char>(codePoint);
    return;
  }
  std::size_t length = 4;
  while (codePoint < kSmallestOfLength[length]) --length;
  std::size_t shift = 6 * (length - 1);
  text += static_cast<char>((0xff00U >> length) | (codePoint >> shift));
  while (shift > 0) {
    shift -= 6;
    text += static_cast<char>(0x80 | ((codePoint >> shift) & 0x3f));
  }
}

}  // namespace malpan
