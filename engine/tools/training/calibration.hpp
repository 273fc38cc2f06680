#pragma once

#include <ostream>
#include <span>
#include <string>

#include "base/expected.hpp"

namespace malpan {

inline constexpr const char* kCalibrationUsage =
    R"(Usage: fit_scale --engine COMMAND [OPTIONS]

Searches positions with Malpan and with a UCI engine, and fits the scale that
turns our values into its centipawns. It prints search/hand_written_scale.hpp.

  --network FILE  Fits this network's scale instead, and writes it into the file
  --games FILE    A PGN file, from which most positions come. May be repeated
  --positions N   (3000)
  --nodes N       For each search (20000))";

TextResult<Done> fitScale(std::span<const std::string> arguments, std::ostream& log);

}  // namespace malpan
