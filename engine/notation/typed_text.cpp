#include "notation/typed_text.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "notation/causes.hpp"

namespace malpan {
namespace {

constexpr bool isAmong(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

constexpr bool isSeparator(char32_t c) {
  return (c >= '\t' && c <= '\r') || (c >= 0x2000 && c <= 0x200a) ||
         isAmong(c, U" \u0085\u00a0\u2028\u2029\u202f\u3000,\"'`‘’“”");
}

}  // namespace

bool isInvisible(char32_t c) {
  return (c >= 0x200b && c <= 0x200f) || isAmong(c, U"\u00ad\u2060\ufe0e\ufe0f\ufeff");
}

char32_t toPlain(char32_t c) {
  // Korean, Japanese and Chinese keyboards can type ASCII in full width.
  if (c >= 0xff01 && c <= 0xff5e) c -= 0xfee0;
  if (isSeparator(c)) return ' ';
  if ((c >= 0x2010 && c <= 0x2015) || c == U'−') return '-';
  return c == U'×' ? 'x' : c;
}

Result<std::vector<std::string>> readWords(std::string_view text, std::size_t longest) {
  if (text.size() > longest)
    return Error{cause::kTextTooLarge, {.number = static_cast<int>(longest)}};
  std::string plain;
  for (const char32_t c : decodeUtf8(text)) {
    if (!isInvisible(c)) appendUtf8(plain, toPlain(c));
  }
  return splitWords(plain);
}

}  // namespace malpan
