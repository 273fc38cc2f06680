#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/utf8.hpp"

// What comes along with a game from a web page or a forum.
namespace malpan {

struct Markup {
  /// Zero if there is none.
  std::size_t length = 0;
  bool breaksLine = false;
};

/// The HTML tag, HTML comment or "[pgn]" that the text begins with. It looks at most 1,000 bytes
/// on.
Markup firstMarkup(std::string_view text);

/// The character that the text begins with, be it written as "&quot;" or "&#189;".
Utf8Character firstHtmlCharacter(std::string_view text);

/// A tag's value or a comment as a browser would show it.
std::string withoutMarkup(std::string_view text);

}  // namespace malpan
