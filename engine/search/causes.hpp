#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kBadLevel{"badLevel", "invalid-argument"};

}  // namespace malpan::cause
