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
  /// The part of itself that a weight loses.
  float decay = 0;
};

/// The rate of learning falls with this, to nothing at the end.
inline float linearDecay(int step, int steps) {
  return static_cast<float>(steps - step) / static_cast<float>(steps);
}

double meanLoss(const Model& model, std::span<const Sample> samples);

/// Fits a model by Adam with weight decay, within the weights that a network can store.
class Trainer {
 public:
  Trainer(LayerShape shape, std::uint64_t seed);

  /// Nothing unless `save` wrote the bytes.
  static std::optional<Trainer> restore(std::string_view bytes);
  std::string save() const;

  Model& model() { return model_; }
  const Model& model() const { return model_; }
  int steps() const { return steps_; }

  /// Leaves a block of input weights as they are from now on. Blocks count from the model's start.
  void freeze(int block) { frozen_[static_cast<std::size_t>(block)] = true; }

  void take(std::span<const TrainingStep> steps);

 private:
  void updateInput(int input, const TrainingStep& step);
  void updateLaterLayers(const TrainingStep& step);
  void update(int first, int end, const TrainingStep& step, float largest);

  Model model_;
  Model firstMoments_;
  Model secondMoments_;
  /// One for each thread. There are always two, so that the result does not depend on the machine.
  std::array<Model, 2> gradients_;
  std::vector<bool> frozen_;
  int steps_ = 0;
};

}  // namespace malpan
