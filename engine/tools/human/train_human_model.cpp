// `make human-model`.

#include <iostream>

#include "tools/human/human_training.hpp"
#include "tools/match/flags.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  return runTool(argc, argv, kHumanTrainingUsage,
                 [](auto arguments) { return trainHumanModel(arguments, std::cout); });
}
