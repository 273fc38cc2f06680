#pragma once

#include <getopt.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace malpan {

struct Argument {
  enum class Kind : std::uint8_t { Word, Option, UnknownOption, MissingValue };

  Kind kind;
  /// An option's full name, as `--name`. Anything else as it was written.
  std::string text;
  std::string value{};
};

/// Runs `getopt_long` over a command line, and keeps its order. `-h` is `--help`.
std::vector<Argument> splitArguments(std::span<const std::string> arguments,
                                     std::vector<option> options);

}  // namespace malpan
