#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kBadAnnotation{"badAnnotation", "invalid-argument"};
inline constexpr Cause kSearchRunning{"searchRunning", "wrong-phase"};
inline constexpr Cause kBadLimit{"badLimit", "invalid-argument"};
inline constexpr Cause kLimitTooLarge{"limitTooLarge", "too-large"};
inline constexpr Cause kWrongType{"wrongType", "invalid-argument"};
inline constexpr Cause kDetectorUnavailable{"detectorUnavailable", "wasm-unavailable"};
inline constexpr Cause kNoHumanModel{"noHumanModel", "human-model-unavailable"};
inline constexpr Cause kDisposed{"disposed", "disposed"};

}  // namespace malpan::cause
