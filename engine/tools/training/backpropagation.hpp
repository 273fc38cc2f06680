#pragma once

#include <span>
#include <vector>

#include "tools/training/snapshot.hpp"

namespace malpan {

/// Takes samples through a model and back, on one thread. A group of them goes through one block of
/// neurons at a time, whose weights then stay in the cache.
class Backpropagation {
 public:
  explicit Backpropagation(const Snapshot& weights);

  /// Returns the sum of the losses, and adds their gradients to `gradients` if it is given.
  double run(std::span<const Sample> samples, Model* gradients = nullptr);

 private:
  static constexpr int kGroup = 512;
  /// Samples of one bucket, which go through the later layers together.
  static constexpr int kTile = 16;
  /// With the bias.
  static constexpr int kMostActive = kMostActiveInputs + 1;

  struct Example {
    /// As the mover sees them and as the other side does, the wide ones first.
    IntArray<std::array<std::uint16_t, 2>, kMostActive> inputs;
    int wide;
    int all;
    int bucket;
    float target;
  };
  using Products = IntArray<float, kMaxNeurons>;
  using Hidden = IntArray<float, kHidden>;

  void describe(std::span<const Sample> group);
  void sumInputs(int block);
  double runTile(int first, int count, Model* gradients);
  void activate(int example, Products& products) const;
  Hidden sumProducts(const Snapshot::Bucket& bucket, const Products& products) const;
  void passBack(int example, const Snapshot::Bucket& bucket, const Hidden& ofHidden);
  void addHiddenGradients(int count, float* gradients) const;
  void listByInput();
  void addInputGradients(int block, Model& gradients) const;

  int blocks() const { return weights_.shape().neurons / kNeuronBlock; }
  bool isNarrow(int block) const { return block * kNeuronBlock < weights_.shape().narrowNeurons; }

  /// For each example and side, the neurons' sums; and on the way back, their gradients.
  IntArray<IntArray<Block, 2 * kGroup>, kMaxNeurons / kNeuronBlock> sums_;
  const Snapshot& weights_;
  int size_ = 0;
  IntArray<Example, kGroup> examples_;
  IntArray<Products, kTile> products_;
  IntArray<Hidden, kTile> ofHidden_;
  /// For each input in turn, the places in `sums_` that it feeds.
  IntArray<std::uint16_t, 2 * kGroup * kMostActive> fed_;
  IntArray<int, kInputs + 2> fedEnds_;
};

}  // namespace malpan
