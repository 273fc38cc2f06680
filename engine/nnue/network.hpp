#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nnue/architecture.hpp"
#include "nnue/scale.hpp"
#include "rules/error.hpp"

namespace malpan {

// Within these, no sum of the later layers can overflow.
inline constexpr int kHighestCeiling = 128;
inline constexpr int kLargestHiddenWeight = 255;
inline constexpr int kLargestBias = 16'384;

/// What 1 is, in a weight of the hidden layer and in its biases.
inline constexpr int kHiddenWeightUnit = 128;
inline constexpr int kHiddenUnit = 1024;

inline constexpr int kLongestNetworkFile = 2 * 1024 * 1024;

/// The weights, as whole numbers. docs/dev/network.md has the file's format.
struct Network {
  Network() = default;
  /// All zeros.
  Network(LayerShape size, int clippedAt);

  /// Two products' weights lie together, because one instruction multiplies and adds them.
  std::size_t placeOf(int bucket, int product, int hidden) const {
    const int place =
        (bucket * shape.neurons + product - product % 2) * kHidden + 2 * hidden + product % 2;
    return static_cast<std::size_t>(place);
  }

  bool operator==(const Network&) const = default;

  LayerShape shape;
  /// A neuron's sum is clipped to between zero and this.
  int ceiling = 0;
  /// As `LayerShape::offsetOf` has them, and then a plane of zeros.
  std::vector<std::int8_t> inputWeights;
  std::vector<std::int16_t> biases;
  /// What a product adds when both its neurons are at the ceiling. The skip's are in centipawns.
  std::vector<std::int16_t> hiddenWeights;
  /// `kHidden` for each bucket. The skip's is in centipawns.
  std::vector<std::int16_t> hiddenBiases;
  /// `kSkip` for each bucket, in centipawns.
  std::vector<std::int16_t> outputWeights;
  Scale scale;
};

/// Refuses anything but a whole, undamaged file.
Result<Network> readNetwork(std::string_view bytes);

std::string writeNetwork(const Network& network);

}  // namespace malpan
