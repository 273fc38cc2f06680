#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/notes.hpp"

// What stands between braces: text, and commands such as "[%clk 0:04:58]".
//
// PGN cannot escape a "}", so it is written "&#125;". Text that would pass for a command or for
// such an escape is written likewise, with "&#91;" and "&#38;".
namespace malpan {

/// Trimmed, with one space between words and a blank line between paragraphs.
std::string tidyComment(std::string_view text, int breaksBetweenParagraphs);

/// Puts a comment's commands into `notes`, and adds its text to `text`.
void readComment(std::string_view content, Notes& notes, std::string& text);

std::string escapeComment(std::string_view text);

/// The commands, each followed by a line feed.
std::string writeCommands(const Notes& notes);

/// "Ge2e4" is a green arrow, and "Rd5" a red ring.
std::optional<Shape> parseShape(std::string_view text);
std::string writeShape(const Shape& shape);

}  // namespace malpan
