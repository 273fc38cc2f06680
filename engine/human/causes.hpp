#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kNotAHumanModel{"notAHumanModel", "human-model-invalid"};
inline constexpr Cause kBadRating{"badRating", "invalid-argument"};
inline constexpr Cause kUnknownCharacter{"unknownCharacter", "invalid-argument"};
inline constexpr Cause kRatingInKingCapture{"ratingInKingCapture", "invalid-argument"};
inline constexpr Cause kOneOpponent{"oneOpponent", "invalid-argument"};

}  // namespace malpan::cause
