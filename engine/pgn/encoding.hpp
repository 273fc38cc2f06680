#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/utf8.hpp"
#include "rules/error.hpp"

// PGN files do not say how they are encoded, and one file can mix encodings.
namespace malpan {

/// The platform's CP949 to UTF-8. Its table would be larger than the rest of the engine.
using KoreanDecoder = std::function<std::string(std::string_view)>;

/// Turns UTF-16 into UTF-8, leaves any other text as it is, and refuses what is not text.
Result<std::string> narrowText(std::string bytes);

/// UTF-8 if it is that, or else one byte of Windows-1252, which covers Latin-1.
Character firstCharacter(std::string_view bytes);

/// A tag or a comment as UTF-8.
std::string decodeField(std::string_view bytes, const KoreanDecoder& korean);

}  // namespace malpan
