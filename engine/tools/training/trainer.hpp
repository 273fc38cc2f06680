#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "tools/training/model.hpp"

namespace malpan {

struct TrainingStep {
  std::span<const Sample> batch;
  float learningRate;
  /// The input weights and biases of this many neurons are left as they are.
  int frozenNeurons = 0;
};

/// The rate of learning falls with this, to nothing at the end.
inline float linearDecay(int step, int steps) {
  return static_cast<float>(steps - step) / static_cast<float>(steps);
}

/// Fits a model by Adam with weight decay, within the weights that a network can store.
class Trainer {
 public:
  Trainer(int neurons, std::uint64_t seed);

  /// Nothing unless `save` wrote the bytes.
  static std::optional<Trainer> restore(std::string_view bytes);
  std::string save() const;

  Model& model() { return model_; }
  const Model& model() const { return model_; }
  int steps() const { return steps_; }

  void take(std::span<const TrainingStep> steps);

 private:
  void updateRow(int row, const TrainingStep& step, float learningRate);

  Model model_;
  Model firstMoments_;
  Model secondMoments_;
  /// One for each thread. There are always two, so that the result does not depend on the machine.
  std::array<Model, 2> gradients_;
  int steps_ = 0;
};

}  // namespace malpan
