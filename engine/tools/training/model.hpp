#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "nnue/architecture.hpp"
#include "tools/training/sample.hpp"

namespace malpan {

/// The model's output counts in these centipawns. The loss is the squared error of its sigmoid, so
/// an error matters less in a game that is already decided.
inline constexpr float kOutputUnit = 180;

double lossAt(float centipawns, const Sample& sample);

/// Sixteen numbers side by side. Sums are made lane by lane, so they round alike on any processor.
using Lanes [[gnu::vector_size(64)]] = float;
inline constexpr int kLanes = 16;

/// The network in floating point, or anything else that has a number for each of its weights. They
/// lie in rows of one number for each neuron.
class Model {
 public:
  /// After a row for each input.
  static constexpr int kBiasRow = kInputs;
  /// Two for each output bucket: the mover's neurons, then the other side's.
  static constexpr int kFirstOutputRow = kBiasRow + 1;
  /// Begins with a number for each output bucket.
  static constexpr int kOutputBiasRow = kFirstOutputRow + 2 * kOutputBuckets;
  static constexpr int kRows = kOutputBiasRow + 1;

  /// All zeros.
  explicit Model(int neurons);

  void randomise(Random& random);

  int neurons() const { return neurons_; }
  float* row(int index) { return reinterpret_cast<float*>(cellsOf(index)); }
  const float* row(int index) const { return reinterpret_cast<const float*>(cellsOf(index)); }

  /// The mean loss.
  double lossOn(std::span<const Sample> samples) const;

  /// Adds the gradient of each sample's loss to `gradients`.
  void addGradients(std::span<const Sample> samples, Model& gradients) const;

 private:
  struct alignas(64) Cell {
    Lanes lanes;
  };
  struct Pass;

  Cell* cellsOf(int index) { return cells_.data() + std::ptrdiff_t{index} * cellsInRow_; }
  const Cell* cellsOf(int index) const {
    return cells_.data() + std::ptrdiff_t{index} * cellsInRow_;
  }

  void forward(std::span<const Sample> samples, std::vector<Pass>& passes) const;
  void begin(const Board& board, Pass& pass) const;
  /// A block is known by its first cell in a row.
  void forwardBlock(int first, Pass& pass) const;
  void backwardBlock(int first, const Pass& pass, Model& gradients) const;

  int neurons_;
  int cellsInRow_;
  std::vector<Cell> cells_;
};

}  // namespace malpan
