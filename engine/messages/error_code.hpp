#pragma once

#include <string_view>

#include "rules/error.hpp"

namespace malpan {

/// The code that programs test for. Causes may be split or reworded; their codes stay.
std::string_view codeOf(Cause cause);

}  // namespace malpan
