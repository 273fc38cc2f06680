#pragma once

#include <ostream>
#include <span>
#include <string>

#include "base/expected.hpp"

namespace malpan {

inline constexpr const char* kHumanFiguresUsage =
    R"(Usage: measure_human_model --games FILE [OPTIONS]

Measures the model of human play on the games that training holds out, from their
eleventh ply on. It prints how often it names the move, and how well it is calibrated.

  --games FILE      A PGN file of rated games. May be repeated
  --part NAME       test, or validation while you tune (test)
  --model FILE      Another model than the built-in one
  --engine COMMAND  Also compares with this UCI engine and with the levels, and has it
                    judge the errors of the people and of opponents at their ratings
  --sample N        How many positions of each band that takes (4000)
  --depth N         Of its searches (10)
  --cache FILE      Keeps its scores for the next run)";

TextResult<Done> measureHumanModel(std::span<const std::string> arguments, std::ostream& log);

}  // namespace malpan
