#include "pgn/markup.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace malpan {
namespace {

constexpr std::size_t kLongestMarkup = 1000;

std::optional<char32_t> readReference(std::string_view name) {
  constexpr std::u32string_view kCharacters = U"\u00a0\"&<>'½…–—“”„‘’×±";
  std::string_view names =
      "nbsp quot amp lt gt apos frac12 hellip ndash mdash ldquo rdquo bdquo lsquo rsquo times "
      "plusmn";
  for (const char32_t c : kCharacters) {
    if (takePiece(names, ' ') == name) return c;
  }
  if (name.size() < 2 || name[0] != '#') return std::nullopt;
  const bool hex = toLower(name[1]) == 'x';
  const std::string_view digits = std::string_view("0123456789abcdef").substr(0, hex ? 16 : 10);
  std::size_t value = 0;
  for (const char c : name.substr(hex ? 2 : 1)) {
    const std::size_t digit = digits.find(toLower(c));
    if (digit == std::string_view::npos) return std::nullopt;
    value = value * digits.size() + digit;
  }
  if (value == 0 || value > 0x10ffff) return std::nullopt;
  return static_cast<char32_t>(value);
}

}  // namespace

Markup firstMarkup(std::string_view text) {
  text = text.substr(0, kLongestMarkup);
  if (text.starts_with('[')) {
    const std::string start = toLower(text.substr(0, 6));
    if (start.starts_with("[pgn]")) return {.length = 5};
    return {.length = start == "[/pgn]" ? 6U : 0U};
  }
  const std::size_t close = text.starts_with('<') ? text.find('>') : std::string_view::npos;
  if (close == std::string_view::npos) return {};
  if (text.starts_with("<!--")) {
    const std::size_t end = text.find("-->");
    return {.length = end == std::string_view::npos ? 0 : end + 3};
  }
  if (text[1] == '!' || text[1] == '?') return {.length = close + 1};

  std::string_view name = text.substr(text[1] == '/' ? 2 : 1);
  name = name.substr(0, name.find_first_of(" \t\r\n/>:"));
  // A move in angle brackets is not to be passed over. "<h4>" is more often a heading.
  const bool heading = name.size() == 2 && toLower(name[0]) == 'h' && isDigit(name[1]);
  if (name.empty() || !(heading || std::ranges::all_of(name, isLetter))) return {};
  constexpr std::string_view kBlocks = " br p div li tr pre hr blockquote ";
  return {
      .length = close + 1,
      .breaksLine = heading || kBlocks.find(' ' + toLower(name) + ' ') != std::string_view::npos};
}

Utf8Character firstHtmlCharacter(std::string_view text) {
  constexpr std::size_t kLongestReference = 10;
  const std::size_t end =
      text.starts_with('&') ? text.substr(0, kLongestReference).find(';') : std::string_view::npos;
  if (end != std::string_view::npos) {
    if (const std::optional<char32_t> c = readReference(text.substr(1, end - 1))) {
      return {.codePoint = *c, .length = end + 1};
    }
  }
  return firstCharacter(text);
}

std::string withoutMarkup(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Markup markup = text[0] == '<' ? firstMarkup(text) : Markup{};
    const Utf8Character c = firstHtmlCharacter(text);
    if (markup.length == 0) appendUtf8(plain, c.codePoint);
    if (markup.breaksLine) plain += ' ';
    text.remove_prefix(markup.length > 0 ? markup.length : c.length);
  }
  return plain;
}

}  // namespace malpan
