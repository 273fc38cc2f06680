#pragma once

#include <optional>
#include <string_view>

namespace malpan {

/// What iconv calls the encoding that a WHATWG label stands for.
std::optional<std::string_view> iconvNameOf(std::string_view label);

}  // namespace malpan
