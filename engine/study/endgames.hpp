#pragma once

#include <cstdint>
#include <string_view>

#include "study/exercise.hpp"

namespace malpan {

struct Endgame {
  Position start;
  Goal goal;
};

/// A position of the endgame with that name, for either colour. The solver is to move.
Result<Endgame> drawEndgame(std::string_view name, std::uint64_t seed);

}  // namespace malpan
