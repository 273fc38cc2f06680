// The last step of `make network`.

#include <iostream>

#include "tools/match/flags.hpp"
#include "tools/training/quantising.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  return runTool(argc, argv, kQuantisingUsage,
                 [](auto arguments) { return quantiseNetwork(arguments, std::cout); });
}
