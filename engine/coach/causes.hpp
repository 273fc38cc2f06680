#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kBadSavedReview{"badSavedReview", "invalid-saved-game"};

}  // namespace malpan::cause
