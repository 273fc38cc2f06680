#pragma once

#include <span>
#include <string>
#include <string_view>

#include "messages/catalogue.hpp"

namespace malpan {

/// An argument of a message. A side or a kind of piece is given by its id, so that it can select.
struct NamedValue {
  NamedValue(std::string_view itsName, std::string_view text);
  NamedValue(std::string_view itsName, int number);

  std::string_view name;
  std::string value;
};

/// Formats the part of ICU MessageFormat that docs/dev/languages.md describes. An argument with no
/// value is left as "{name}", where tests will see it.
std::string formatMessage(Language language, std::string_view message,
                          std::span<const NamedValue> values);

}  // namespace malpan
