#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kUnreadableFile{"unreadableFile", "invalid-argument"};

}  // namespace malpan::cause
