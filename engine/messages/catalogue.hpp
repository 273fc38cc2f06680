#pragma once

#include <span>
#include <string_view>

#include "messages/phrase.hpp"

// One catalogue a language. A pattern's {placeholders} are filled in by wording.cpp.
namespace malpan {

struct Message {
  /// A `Cause`'s name. A test holds each catalogue to the causes that the folders list.
  const char* cause;
  const char* pattern;
};

namespace english {
std::span<const Message> errorMessages();
std::string_view patternFor(Phrase phrase);
}  // namespace english

namespace korean {
std::span<const Message> errorMessages();
std::string_view patternFor(Phrase phrase);
}  // namespace korean

}  // namespace malpan
