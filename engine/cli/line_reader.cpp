#include "cli/line_reader.hpp"

#include <utility>

#include "base/utf8.hpp"

namespace malpan {

std::optional<std::string> LineReader::next() {
  while (const std::optional<char32_t> unit = nextUnit()) {
    if (take(*unit)) return std::exchange(line_, "");
  }
  if (line_.empty()) return std::nullopt;
  return std::exchange(line_, "");
}

std::optional<std::string> LineReader::nextIfReady() {
  while (input_.rdbuf()->in_avail() > 0) {
    const std::optional<char32_t> unit = nextUnit();
    if (!unit) break;
    if (take(*unit)) return std::exchange(line_, "");
  }
  return std::nullopt;
}

bool LineReader::take(char32_t unit) {
  // Looking ahead for the LF of a CRLF would make a terminal wait.
  const bool endsCrlf = std::exchange(afterCarriageReturn_, unit == '\r') && unit == '\n';
  if (unit == '\n' || unit == '\r') return !endsCrlf;
  if (line_.size() > longest_) return false;
  if (encoding_ == Encoding::Utf8) {
    line_ += static_cast<char>(unit);
  } else {
    appendUtf8(line_, unit);
  }
  return false;
}

std::optional<char32_t> LineReader::nextUnit() {
  constexpr int kEnd = std::istream::traits_type::eof();
  const int first = input_.get();
  if (first == kEnd) return std::nullopt;

  if (encoding_ == Encoding::Undecided) {
    encoding_ = Encoding::Utf8;
    if ((first == 0xff && input_.peek() == 0xfe) || (first == 0xfe && input_.peek() == 0xff)) {
      encoding_ = first == 0xff ? Encoding::Utf16Little : Encoding::Utf16Big;
      input_.get();
      return nextUnit();
    }
  }
  if (encoding_ == Encoding::Utf8) return static_cast<char32_t>(first);

  const int second = input_.get();
  if (second == kEnd) return std::nullopt;
  const bool little = encoding_ == Encoding::Utf16Little;
  return static_cast<char32_t>(little ? (second << 8) | first : (first << 8) | second);
}

}  // namespace malpan
