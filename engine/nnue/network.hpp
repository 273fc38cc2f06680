#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nnue/architecture.hpp"
#include "rules/error.hpp"

namespace malpan {

// Within these, no sum of a network's can overflow.
inline constexpr int kHighestCeiling = 128;
inline constexpr int kLargestOutputWeight = 255;

inline constexpr int kLongestNetworkFile = 256 * 1024;

/// The weights, as whole numbers. docs/network.md has the file's format.
struct Network {
  int neurons = 0;
  /// A neuron's sum is clipped to between zero and this.
  int ceiling = 0;
  /// For each input, one for each neuron.
  std::vector<std::int8_t> inputWeights{};
  std::vector<std::int16_t> biases{};
  /// For each output bucket, one for each of the mover's neurons and then the other side's: what
  /// that neuron adds at its ceiling, in centipawns.
  std::vector<std::int16_t> outputWeights{};
  /// For each output bucket, in centipawns.
  std::vector<std::int16_t> outputBiases{};

  bool operator==(const Network&) const = default;
};

/// Refuses anything but a whole, undamaged file.
Result<Network> readNetwork(std::string_view bytes);

std::string writeNetwork(const Network& network);

}  // namespace malpan
