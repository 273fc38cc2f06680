#pragma once

#include <cstdint>
#include <istream>
#include <ostream>
#include <span>
#include <string>

namespace malpan {

/// What the program takes from the machine, so that tests can stand in for it.
struct Surroundings {
  std::istream& input;
  std::ostream& output;
  std::ostream& errors;
  /// A person is typing, and wants a prompt.
  bool interactive = false;
  std::uint64_t seed = 0;
};

/// The terminal program. Returns its exit status.
int runProgram(std::span<const std::string> arguments, const Surroundings& surroundings);

}  // namespace malpan
