#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <string>

#include "rules/error.hpp"

namespace malpan {

struct TextPiece {
  /// UTF-8.
  std::string text;
  bool isLast = false;
  std::optional<Error> warning{};
};

/// Gives a file's text a piece at a time.
using TextSource = std::function<Result<TextPiece>()>;

/// The stream must outlive the source. The text is a WHATWG label, or empty.
using Decode = std::function<Result<TextSource>(std::istream&, const std::string&)>;

/// Empty only at the end.
std::string readPiece(std::istream& input);

Result<TextSource> takeAsUtf8(std::istream& input, const std::string& label);

}  // namespace malpan
