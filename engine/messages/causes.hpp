#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kUnknownLanguage{"unknownLanguage", "invalid-argument"};

}  // namespace malpan::cause
