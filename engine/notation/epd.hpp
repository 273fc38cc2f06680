#pragma once

#include <optional>
#include <string_view>

namespace malpan {

/// A line of EPD: a FEN's fields, and then operations such as `bm Nf3; id "one";`.
struct Epd {
  std::string_view position;
  std::string_view operations{};

  /// Without its quotation marks.
  std::optional<std::string_view> operandOf(std::string_view opcode) const;
};

/// What is not plainly an operation stays with the position, to be refused there.
Epd splitEpd(std::string_view text);

}  // namespace malpan
