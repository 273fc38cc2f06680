#include <unistd.h>

#include <iostream>
#include <random>
#include <vector>

#include "cli/descriptor_buffer.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  malpan::DescriptorBuffer buffer(STDIN_FILENO);
  std::istream input(&buffer);
  return malpan::runProgram(arguments, {.input = input,
                                        .output = std::cout,
                                        .errors = std::cerr,
                                        .interactive = isatty(STDIN_FILENO) != 0,
                                        .seed = std::random_device()()});
}
