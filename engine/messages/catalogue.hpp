#pragma once

#include <string_view>

#include "messages/phrase.hpp"
#include "rules/error.hpp"

// One catalogue a language. Each is a switch, so that a missing message is a compiler warning.
// A pattern's {placeholders} are filled in by wording.cpp.

namespace malpan::english {
std::string_view patternFor(Cause cause);
std::string_view patternFor(Phrase phrase);
}  // namespace malpan::english

namespace malpan::korean {
std::string_view patternFor(Cause cause);
std::string_view patternFor(Phrase phrase);
}  // namespace malpan::korean
