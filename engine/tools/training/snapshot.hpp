#pragma once

#include <vector>

#include "tools/training/lanes.hpp"
#include "tools/training/model.hpp"

namespace malpan {

/// A block of the first layer's neurons, in whole numbers: half the memory of floats to go through.
struct alignas(64) Block {
  static constexpr int kVectors = kNeuronBlock / (2 * kLanes);

  IntArray<Shorts, kVectors> vectors;

  Block& operator+=(const Block& other) {
    for (int i = 0; i < kVectors; ++i) vectors[i] += other.vectors[i];
    return *this;
  }
};

/// A model's weights, laid out for speed.
class Snapshot {
 public:
  /// What a weight of 1 is in a `Block`.
  static constexpr float kOne = 960;
  /// The biases are the weights of an input that is always on.
  static constexpr int kBiasInput = kInputs;

  explicit Snapshot(const Model& model);

  void copyInput(const Model& model, int input);
  void copyBucket(const Model& model, int bucket);

  LayerShape shape() const { return shape_; }
  /// One for each input.
  const Block* inputWeights(int block) const { return &blocks_[placeOf(block, 0)]; }

  struct Bucket {
    std::vector<float> byProduct;
    std::vector<float> byHidden;
    IntArray<float, kHidden> biases;
    IntArray<float, kHidden> outputWeights;
  };
  const Bucket& bucket(int number) const { return buckets_[number]; }

 private:
  static std::size_t placeOf(int block, int input) {
    const int place = block * (kInputs + 1) + input;
    return static_cast<std::size_t>(place);
  }

  LayerShape shape_;
  std::vector<Block> blocks_;
  IntArray<Bucket, kOutputBuckets> buckets_{};
};

}  // namespace malpan
