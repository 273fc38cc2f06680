// The first step of `make network`.

#include <iostream>

#include "tools/match/flags.hpp"
#include "tools/training/labelling.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  return runTool(argc, argv, kLabellingUsage,
                 [](auto arguments) { return labelPositions(arguments, std::cout); });
}
