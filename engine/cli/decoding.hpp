#pragma once

#include "cli/text_source.hpp"

namespace malpan {

/// By iconv, from the encoding that the label names, or else the one that uchardet finds. What is
/// not in that encoding becomes U+FFFD.
Result<TextSource> decodeFile(std::istream& input, const std::string& label);

}  // namespace malpan
