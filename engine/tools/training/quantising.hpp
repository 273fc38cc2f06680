#pragma once

#include <ostream>
#include <span>
#include <string>

#include "base/expected.hpp"

namespace malpan {

inline constexpr const char* kQuantisingUsage =
    R"(Usage: quantise_network --model FILE --data FOLDER --positions N --network FILE [OPTIONS]

Rounds a model to whole numbers a few weights at a time, training the others to
make up for the errors, and writes it as a network.

  --ceiling N  Steps in a neuron's range, up to 64. Fewer compress better (64)
  --steps N    Batches of training in all (5000)
  --seed N     (1))";

TextResult<Done> quantiseNetwork(std::span<const std::string> arguments, std::ostream& log);

}  // namespace malpan
