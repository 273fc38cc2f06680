#pragma once

#include <string>
#include <string_view>

#include "study/exercise.hpp"

// An exercise as a teacher sets it. docs/dev/formats.md has its format in a link.
namespace malpan {

/// The one form that is stored and sent: it starts at move 1, its solution ends with the solver's
/// move, and its alternatives are other first moves, each once. What is played out has neither.
Result<Exercise> makeSetExercise(const Position& start, Goal goal, std::vector<Move> solution = {},
                                 std::span<const Move> alternatives = {});

/// It must come from `makeSetExercise`.
std::string packExercise(const Exercise& exercise);

Result<Exercise> unpackExercise(std::string_view text);

}  // namespace malpan
