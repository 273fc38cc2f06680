// The first step of `make network`.

#include <iostream>

#include "tools/match/flags.hpp"
#include "tools/training/calibration.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  return runTool(argc, argv, kCalibrationUsage,
                 [](auto arguments) { return fitScale(arguments, std::cout); });
}
