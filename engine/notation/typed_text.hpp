#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "rules/error.hpp"

namespace malpan {

/// The longest command, FEN or move that is read.
inline constexpr int kMaxTextBytes = 4096;

/// A mark that takes no room, such as a byte-order mark.
bool isInvisible(char32_t c);

/// A space for whatever separates words, and ASCII for dashes and full-width forms.
char32_t toPlain(char32_t c);

/// Splits text into words as a person sees them. Any kind of space separates; invisible marks,
/// commas and quotation marks go; dashes and full-width forms become ASCII. Case is kept.
Result<std::vector<std::string>> readWords(std::string_view text,
                                           std::size_t longest = kMaxTextBytes);

}  // namespace malpan
