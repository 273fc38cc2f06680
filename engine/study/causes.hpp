#pragma once

#include "base/cause.hpp"

namespace malpan::cause {

inline constexpr Cause kNoSolution{"noSolution", "invalid-argument"};
inline constexpr Cause kNoWayToStars{"noWayToStars", "invalid-argument"};
inline constexpr Cause kExerciseOver{"exerciseOver", "wrong-phase"};
inline constexpr Cause kBadPuzzle{"badPuzzle", "invalid-argument"};
inline constexpr Cause kBadExercise{"badExercise", "invalid-argument"};
inline constexpr Cause kNoMoveToFind{"noMoveToFind", "invalid-argument"};
inline constexpr Cause kSolutionTooLong{"solutionTooLong", "invalid-argument"};
inline constexpr Cause kWholeGame{"wholeGame", "invalid-argument"};

}  // namespace malpan::cause
