#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "nnue/architecture.hpp"
#include "tools/training/sample.hpp"

namespace malpan {

/// The model's output counts in these centipawns. The loss is the squared error of its sigmoid, so
/// an error matters less in a game that is already decided.
inline constexpr float kOutputUnit = 150;

/// At this, the largest weights that the trainer allows still fit a network.
inline constexpr int kFinestCeiling = 64;

float sigmoid(float value);
float targetOf(const Sample& sample);
double lossAt(float centipawns, const Sample& sample);

/// The network in floating point, or anything else that has a number for each of its weights.
class Model {
 public:
  /// The hidden layer's weights are the sum of a bucket's own and these, which all data trains.
  static constexpr int kFactoriser = kOutputBuckets;

  /// All zeros.
  explicit Model(LayerShape shape)
      : shape_(shape), values_(static_cast<std::size_t>(outputWeightsAt(kOutputBuckets))) {}

  void randomise(Random& random);

  LayerShape shape() const { return shape_; }
  std::span<float> values() { return values_; }
  std::span<const float> values() const { return values_; }
  float* at(int place) { return values_.data() + place; }
  const float* at(int place) const { return values_.data() + place; }

  // Where each part begins. The input weights come first, as `LayerShape::offsetOf` has them.
  int biasesAt() const { return shape_.offsetOf(kInputs); }
  /// `kHidden` for each product, the mover's first.
  int hiddenWeightsAt(int bucket) const {
    return biasesAt() + shape_.neurons * (1 + bucket * kHidden);
  }
  int hiddenBiasesAt(int bucket) const {
    return hiddenWeightsAt(kFactoriser + 1) + bucket * kHidden;
  }
  int outputWeightsAt(int bucket) const {
    return hiddenBiasesAt(kOutputBuckets) + bucket * kHidden;
  }

  /// With the factoriser's share, and within what a file can store.
  float hiddenWeight(int bucket, int product, int hidden) const;

 private:
  LayerShape shape_;
  std::vector<float> values_;
};

}  // namespace malpan
