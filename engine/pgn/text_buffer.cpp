#include "pgn/text_buffer.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

#include "base/memory.hpp"
#include "rules/causes.hpp"

namespace malpan {
namespace {

using Word = std::uint64_t;

/// Whether any of eight bytes is below 14.
bool mayHaveLineEnd(const char* bytes) {
  constexpr Word kOnes = 0x0101010101010101;
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return ((word - 14 * kOnes) & ~word & 0x80 * kOnes) != 0;
}

}  // namespace

void LineAndColumn::advanceOver(std::string_view text) {
  std::size_t lines = 0;
  std::size_t lineAt = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    while (at + sizeof(Word) < text.size() && !mayHaveLineEnd(text.data() + at)) at += sizeof(Word);
    const char c = text[at];
    if (c != '\n' && c != '\r') continue;
    if (c == '\r' || !(at > 0 ? text[at - 1] == '\r' : afterCarriageReturn_)) ++lines;
    lineAt = at + 1;
  }
  if (!text.empty()) afterCarriageReturn_ = text.back() == '\r';

  std::size_t columns = 0;
  for (std::size_t at = lineAt; at < text.size(); ++at) {
    const bool isMark = text[at] == '\xef' && text.substr(at).starts_with("\ufeff");
    if ((text[at] & 0xc0) != 0x80 && !isMark) ++columns;
  }
  // A file can be of any length.
  const auto add = [](int count, std::size_t more) {
    const auto room = static_cast<std::size_t>(std::numeric_limits<int>::max() - count);
    return count + static_cast<int>(std::min(more, room));
  };
  line = add(line, lines);
  column = add(lineAt > 0 ? 1 : column, columns);
}

Result<Done> TextBuffer::append(std::string_view text) {
  text_.erase(0, std::exchange(consumed_, 0));
  // The text, and as much again to read it in.
  const std::size_t needed = 2 * (text_.size() + text.size());
  if (needed / 2 > text_.capacity() && !canAllocate(needed)) {
    return Error{cause::kOutOfMemory, {.number = static_cast<int>(needed / kMegabyte) + 1}};
  }
  text_ += text;
  return Done{};
}

void TextBuffer::consume(std::size_t bytes) {
  start_.advanceOver(unread().substr(0, bytes));
  consumed_ += bytes;
}

}  // namespace malpan
