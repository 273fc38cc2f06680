#include "pgn/encoding.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"
#include "pgn/causes.hpp"

namespace malpan {
namespace {

constexpr std::size_t kSampleBytes = 4096;

unsigned byteAt(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
}

/// Which byte of each pair is the high one, if the text is UTF-16. Without a byte-order mark, it
/// shows in the zeros of ASCII.
std::optional<std::size_t> findHighByte(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return 1;
  if (bytes.starts_with("\xfe\xff")) return 0;
  const std::size_t pairs = std::min(bytes.size(), kSampleBytes) / 2;
  for (const std::size_t high : {0U, 1U}) {
    std::size_t ascii = 0;
    for (std::size_t i = 0; i < pairs; ++i) {
      if (bytes[2 * i + high] == 0 && bytes[2 * i + 1 - high] != 0) ++ascii;
    }
    if (ascii > pairs / 2) return high;
  }
  return std::nullopt;
}

std::string fromUtf16(std::string_view bytes, std::size_t high) {
  const auto unitAt = [&](std::size_t at) {
    return static_cast<char32_t>(byteAt(bytes, at + high) << 8 | byteAt(bytes, at + 1 - high));
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t c = unitAt(at);
    if ((c & 0xfc00) == 0xd800 && (unitAt(at + 2) & 0xfc00) == 0xdc00) {
      at += 2;
      c = 0x10000 + ((c & 0x3ff) << 10) + (unitAt(at) & 0x3ff);
    }
    appendUtf8(text, c);
  }
  return text;
}

/// Two accented letters inside a word, as in "FEDERAÇÃO", or two halves.
bool pairLooksLatin(std::string_view bytes, std::size_t at) {
  const bool inWord =
      (at > 0 && isLetter(bytes[at - 1])) || (at + 2 < bytes.size() && isLetter(bytes[at + 2]));
  const bool letters = byteAt(bytes, at) >= 0xc0 && byteAt(bytes, at + 1) >= 0xc0;
  const bool alone = (at == 0 || byteAt(bytes, at - 1) < 0x80) && byteAt(bytes, at + 2) < 0x80;
  return alone && ((letters && inWord) || bytes.substr(at, 2) == "\xbd\xbd");
}

/// Whether the bytes above 127 pair up as CP949, and at least half the pairs are common Hangul.
bool looksKorean(std::string_view bytes) {
  int pairs = 0;
  int syllables = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const unsigned lead = byteAt(bytes, at);
    if (lead < 0x80) continue;
    const unsigned trail = byteAt(bytes, at + 1);
    const bool rareSyllable = lead <= 0xc6 && (trail > 0x80 || isLetter(static_cast<char>(trail)));
    if (trail < 0xa1 && !rareSyllable) return false;
    ++pairs;
    if (lead >= 0xb0 && lead <= 0xc8 && trail >= 0xa1 && !pairLooksLatin(bytes, at)) ++syllables;
    ++at;
  }
  return syllables * 2 >= pairs;
}

}  // namespace

Result<std::string> narrowText(std::string bytes) {
  if (const std::optional<std::size_t> high = findHighByte(bytes)) bytes = fromUtf16(bytes, *high);
  // Some programs pad a file with zeros, but no text has one in the middle.
  const std::string_view sample = std::string_view(bytes).substr(0, kSampleBytes);
  if (sample.find_first_not_of('\0', sample.find('\0')) != std::string_view::npos) {
    return Error{cause::kNotText};
  }
  return bytes;
}

Character firstCharacter(std::string_view bytes) {
  if (const std::optional<Character> first = firstUtf8(bytes)) return *first;
  constexpr std::u16string_view kFrom128 = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
  const char32_t byte = byteAt(bytes, 0);
  return {.codePoint = byte < 0xa0 ? kFrom128[byte - 0x80] : byte, .length = 1};
}

std::string decodeField(std::string_view bytes, const KoreanDecoder& korean) {
  if (isUtf8(bytes)) return std::string(bytes);
  if (korean && looksKorean(bytes)) return korean(bytes);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    appendUtf8(text, firstCharacter(bytes.substr(at, 1)).codePoint);
  }
  return text;
}

}  // namespace malpan
