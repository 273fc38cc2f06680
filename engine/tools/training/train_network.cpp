// The second step of `make network`.

#include <iostream>

#include "tools/match/flags.hpp"
#include "tools/training/training.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  return runTool(argc, argv, kTrainingUsage,
                 [](auto arguments) { return trainNetwork(arguments, std::cout); });
}
