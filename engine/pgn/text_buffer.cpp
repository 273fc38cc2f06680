#include "pgn/text_buffer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/memory.hpp"
#include "base/swar.hpp"
#include "rules/causes.hpp"

namespace malpan {
void LineAndColumn::advanceOver(std::string_view text) {
  std::size_t lines = 0;
  std::size_t at = 0;
  for (; at + sizeof(swar::Word) <= text.size(); at += sizeof(swar::Word)) {
    const swar::Word word = swar::load(text.data() + at);
    const swar::Word returns = swar::equal(word, '\r');
    const swar::Word afterReturns = returns << 8 | swar::Word{afterCarriageReturn_} << 7;
    lines += static_cast<std::size_t>(
        std::popcount(returns | (swar::equal(word, '\n') & ~afterReturns)));
    afterCarriageReturn_ = returns >> 63 != 0;
  }
  for (const char c : text.substr(at)) {
    if (c == '\r' || (c == '\n' && !afterCarriageReturn_)) ++lines;
    afterCarriageReturn_ = c == '\r';
  }

  const std::size_t lineAt = text.find_last_of("\r\n") + 1;
  std::size_t columns = 0;
  for (at = lineAt; at < text.size(); ++at) {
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
    return Error{cause::kOutOfMemory, {.number = static_cast<int>(needed / kMebibyte) + 1}};
  }
  text_ += text;
  return Done{};
}

void TextBuffer::consume(std::size_t bytes) {
  start_.advanceOver(unread().substr(0, bytes));
  consumed_ += bytes;
}

}  // namespace malpan
