#pragma once

#include <string_view>

namespace malpan {

/// The category of a number such as "21" or "2.5". `rules` are CLDR's, spaced as CLDR spaces them:
/// "one: i = 1 and v = 0; few: i % 10 = 2..4". It is "other" if none of them holds.
std::string_view pluralCategory(std::string_view rules, std::string_view number);

}  // namespace malpan
