#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kNotANetwork{"notANetwork", "network-invalid"};
inline constexpr Cause kDamagedNetwork{"damagedNetwork", "network-invalid"};

}  // namespace malpan::cause
