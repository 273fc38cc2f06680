#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "rules/error.hpp"

namespace malpan {

/// Each counts from 1, and a column is a character.
struct LineAndColumn {
  int line = 1;
  int column = 1;

  void advanceOver(std::string_view text);

 private:
  bool afterCarriageReturn_ = false;
};

/// The part of a text that has arrived and has not been read yet.
class TextBuffer {
 public:
  /// Refuses what there is no memory for.
  Result<Done> append(std::string_view text);
  void consume(std::size_t bytes);

  /// Lasts until the next `append`.
  std::string_view unread() const { return std::string_view(text_).substr(consumed_); }
  /// Where that begins in the whole text.
  const LineAndColumn& start() const { return start_; }

 private:
  std::string text_;
  std::size_t consumed_ = 0;
  LineAndColumn start_;
};

}  // namespace malpan
