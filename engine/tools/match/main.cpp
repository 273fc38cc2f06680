// Plays two UCI engines against each other. Exits with 1 if the first misbehaved.

#include <iostream>

#include "tools/match/match.hpp"

int main(int argc, char** argv) {
  using namespace malpan;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty() || arguments[0] == "--help") {
    std::cout << kMatchUsage << '\n';
    return 0;
  }
  const TextResult<MatchPlan> plan = readMatchPlan(arguments);
  const TextResult<bool> clean = plan ? runMatch(*plan, std::cout, std::cerr) : plan.error();
  if (clean) return *clean ? 0 : 1;
  std::cerr << "[ERROR] " << clean.error() << '\n';
  return 2;
}
