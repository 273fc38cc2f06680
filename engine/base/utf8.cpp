#include "base/utf8.hpp"

#include <utf8/unchecked.h>

#include <array>

// utfcpp's checked calls throw, which would abort the wasm, so text is validated first.
namespace malpan {

bool isUtf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::optional<Utf8Character> firstUtf8(std::string_view text) {
  const std::string_view head = text.substr(0, 4);
  if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) return std::nullopt;
  const char* next = head.data();
  const char32_t codePoint = utf8::unchecked::next(next);
  return Utf8Character{.codePoint = codePoint,
                       .length = static_cast<std::size_t>(next - head.data())};
}

Utf8Character firstCharacter(std::string_view text) {
  return firstUtf8(text).value_or(Utf8Character{U'\ufffd', 1});
}

std::string toValidUtf8(std::string_view text) {
  unsigned bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  if ((bits & 0x80) == 0 || isUtf8(text)) return std::string(text);
  std::string valid;
  for (const char32_t c : decodeUtf8(text)) appendUtf8(valid, c);
  return valid;
}

std::u32string decodeUtf8(std::string_view text) {
  std::u32string decoded;
  while (!text.empty()) {
    const Utf8Character first = firstCharacter(text);
    decoded += first.codePoint;
    text.remove_prefix(first.length);
  }
  return decoded;
}

void appendUtf8(std::string& text, char32_t codePoint) {
  const bool isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
  std::array<char, 4> bytes{};
  text.append(bytes.data(),
              utf8::unchecked::append(isSurrogate ? U'\ufffd' : codePoint, bytes.data()));
}

}  // namespace malpan
