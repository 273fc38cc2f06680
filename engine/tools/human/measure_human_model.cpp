// `make human-figures`.

#include <iostream>

#include "tools/human/figures.hpp"
#include "tools/match/flags.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  return runTool(argc, argv, kHumanFiguresUsage,
                 [](auto arguments) { return measureHumanModel(arguments, std::cout); });
}
