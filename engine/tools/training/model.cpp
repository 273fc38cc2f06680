#include "tools/training/model.hpp"

#include <algorithm>
#include <cmath>

#include "base/int_array.hpp"

namespace malpan {
namespace {

constexpr int kCellsInBlock = kNeuronBlock / kLanes;

float sigmoid(float value) { return 1 / (1 + std::exp(-value)); }

float targetOf(const Sample& sample) {
  return sigmoid(static_cast<float>(sample.score()) / kOutputUnit);
}

/// A group goes through one block of neurons at a time, whose weights then stay in the cache.
template <class Visit>
void forEachGroup(std::span<const Sample> samples, const Visit& visit) {
  constexpr std::size_t kGroup = 256;
  for (std::size_t first = 0; first < samples.size(); first += kGroup) {
    visit(samples.subspan(first, std::min(kGroup, samples.size() - first)));
  }
}

}  // namespace

double lossAt(float centipawns, const Sample& sample) {
  const double error = sigmoid(centipawns / kOutputUnit) - targetOf(sample);
  return error * error;
}

/// What the way back needs to know of one sample's way forward.
struct Model::Pass {
  struct Half {
    IntArray<Cell, kMaxNeurons / kLanes> clipped;
    /// Where the rows of its inputs begin, in cells.
    IntArray<int, kMaxPieces> rows;
  };

  IntArray<Half, 2> halves;
  Cell total;
  int features;
  int bucket;
  float output;
  float gradient;
};

// An odd number of blocks to a row spreads one block's weights over all of a cache's sets.
Model::Model(int neurons)
    : neurons_(neurons),
      cellsInRow_((neurons / kNeuronBlock | 1) * kCellsInBlock),
      cells_(static_cast<std::size_t>(kRows * cellsInRow_)) {}

void Model::randomise(Random& random) {
  const auto small = [&random] { return static_cast<float>(random.below(2001) - 1000) / 1000; };
  for (int neuron = 0; neuron < neurons_; ++neuron) {
    for (int input = 0; input < kInputs; ++input) row(input)[neuron] = 0.02F * small();
    row(kBiasRow)[neuron] = 0.15F;
    // What is good for one side is bad for the other.
    const float weight = 0.2F * small();
    for (int half = 0; half < 2 * kOutputBuckets; ++half) {
      row(kFirstOutputRow + half)[neuron] = half % 2 == 0 ? weight : -weight;
    }
  }
}

void Model::forward(std::span<const Sample> samples, std::vector<Pass>& passes) const {
  passes.resize(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) begin(samples[i].board(), passes[i]);
  for (int first = 0; first < neurons_ / kLanes; first += kCellsInBlock) {
    for (Pass& pass : passes) forwardBlock(first, pass);
  }
  for (Pass& pass : passes) {
    pass.output = row(kOutputBiasRow)[pass.bucket];
    for (int lane = 0; lane < kLanes; ++lane) pass.output += pass.total.lanes[lane];
  }
}

void Model::begin(const Board& board, Pass& pass) const {
  const BySide<Perspective> perspectives = perspectivesOf(board);
  pass.total.lanes = Lanes{};
  pass.bucket = outputBucketOf(board);
  pass.features = 0;
  for (const Square square : board.occupied()) {
    const FeatureIndex feature = featureAt(board, square);
    pass.halves[0].rows[pass.features] = perspectives[Side::White].inputOf(feature) * cellsInRow_;
    pass.halves[1].rows[pass.features++] = perspectives[Side::Black].inputOf(feature) * cellsInRow_;
  }
}

void Model::forwardBlock(int first, Pass& pass) const {
  const Cell* block = cells_.data() + first;
  for (int side = 0; side < 2; ++side) {
    Pass::Half& half = pass.halves[side];
    IntArray<Cell, kCellsInBlock> sums;
    for (int i = 0; i < kCellsInBlock; ++i) sums[i] = cellsOf(kBiasRow)[first + i];
    for (int feature = 0; feature < pass.features; ++feature) {
      const Cell* weights = block + half.rows[feature];
      for (int i = 0; i < kCellsInBlock; ++i) sums[i].lanes += weights[i].lanes;
    }
    const Cell* outputs = cellsOf(kFirstOutputRow + 2 * pass.bucket + side) + first;
    for (int i = 0; i < kCellsInBlock; ++i) {
      Lanes value = sums[i].lanes;
      value = value > 0 ? value : 0;
      value = value < 1 ? value : 1;
      half.clipped[first + i].lanes = value;
      pass.total.lanes += value * value * outputs[i].lanes;
    }
  }
}

void Model::backwardBlock(int first, const Pass& pass, Model& gradients) const {
  Cell* block = gradients.cells_.data() + first;
  const float gradient = pass.gradient;
  for (int side = 0; side < 2; ++side) {
    const Pass::Half& half = pass.halves[side];
    const int outputRow = kFirstOutputRow + 2 * pass.bucket + side;
    const Cell* outputs = cellsOf(outputRow) + first;
    Cell* ofOutputs = gradients.cellsOf(outputRow) + first;
    Cell* ofBiases = gradients.cellsOf(kBiasRow) + first;
    IntArray<Cell, kCellsInBlock> ofSums;
    for (int i = 0; i < kCellsInBlock; ++i) {
      const Lanes value = half.clipped[first + i].lanes;
      ofOutputs[i].lanes += gradient * value * value;
      ofSums[i].lanes = value < 1 ? 2 * gradient * value * outputs[i].lanes : 0;
      ofBiases[i].lanes += ofSums[i].lanes;
    }
    for (int feature = 0; feature < pass.features; ++feature) {
      Cell* ofWeights = block + half.rows[feature];
      for (int i = 0; i < kCellsInBlock; ++i) ofWeights[i].lanes += ofSums[i].lanes;
    }
  }
}

double Model::lossOn(std::span<const Sample> samples) const {
  double sum = 0;
  std::vector<Pass> passes;
  forEachGroup(samples, [&](std::span<const Sample> group) {
    forward(group, passes);
    for (std::size_t i = 0; i < group.size(); ++i) {
      sum += lossAt(passes[i].output * kOutputUnit, group[i]);
    }
  });
  return sum / static_cast<double>(samples.size());
}

void Model::addGradients(std::span<const Sample> samples, Model& gradients) const {
  std::vector<Pass> passes;
  forEachGroup(samples, [&](std::span<const Sample> group) {
    forward(group, passes);
    for (std::size_t i = 0; i < group.size(); ++i) {
      Pass& pass = passes[i];
      const float guess = sigmoid(pass.output);
      pass.gradient = 2 * (guess - targetOf(group[i])) * guess * (1 - guess);
      gradients.row(kOutputBiasRow)[pass.bucket] += pass.gradient;
    }
    for (int first = 0; first < neurons_ / kLanes; first += kCellsInBlock) {
      for (const Pass& pass : passes) backwardBlock(first, pass, gradients);
    }
  });
}

}  // namespace malpan
