// libFuzzer's way in: `fuzz --target=NAME CORPUS`. scripts/fuzz.sh runs it.

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "in_node.hpp"

namespace {

bool (*chosenCheck)(std::string_view) = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  std::vector<malpan::fuzz::Target> targets = malpan::fuzz::engineTargets();
  for (const malpan::fuzz::Target& target : malpan::fuzz::nodeTargets()) targets.push_back(target);
  for (const malpan::fuzz::Target& target : targets) {
    if (*count < 3 || (*arguments)[1] != "--target=" + std::string(target.name)) continue;
    chosenCheck = target.check;
    // If it is a file to try again and no folder, nothing can be written in it.
    const std::string corpus = (*arguments)[2];
    for (std::size_t i = 0; i < target.seeds.size(); ++i) {
      std::ofstream(corpus + "/seed-" + std::to_string(i), std::ios::binary) << target.seeds[i];
    }
    return 0;
  }
  std::cerr << "Write `fuzz --target=NAME CORPUS`, where NAME is one of:";
  for (const malpan::fuzz::Target& target : targets) std::cerr << ' ' << target.name;
  std::cerr << '\n';
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosenCheck({data, size});
  return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
